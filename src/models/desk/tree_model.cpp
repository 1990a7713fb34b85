#include "models/desk/tree_model.h"

#include "layout/tree_layout.h"
#include "layout/tree_words.h"
#include "models/desk/desk.h"
#include "paint/lettering.h"

namespace hanoi {
namespace {

constexpr std::array kZoomSteps{0.35, 0.5, 1.0, 1.6, 2.3, 3.2};

const Phrase& wordFor(TreeFace::State state) {
    static const std::array words{
        Phrase::tr("done", "a call"),     Phrase::tr("returned", "a call"),
        Phrase::tr("waiting", "a call"),  Phrase::tr("running now", "a call"),
        Phrase::tr("about to be called"), Phrase()};
    return words.at(static_cast<std::size_t>(state));
}

} // namespace

TreeModel::TreeModel(Desk& desk) : DeskPane(desk), timeline_(desk) {
    nodes_.role("spoken", &Row::spoken).role("current", &Row::current);
    follow(preferences(), &Preferences::themeChanged, &Preferences::growTreeChanged);
    connect(&motion_, &QVariantAnimation::valueChanged, this, &TreeModel::posed);
    connect(&motion_, &QVariantAnimation::finished, this, [this] {
        motion_.finish();
        nodes_.assign({nodes_.rows().begin(), nodes_.rows().begin() + std::ssize(picture_.nodes)});
        emit posed();
    });
}

void TreeModel::setZoom(qreal zoom) {
    set(zoom_, std::clamp(zoom, kZoomSteps.front(), kZoomSteps.back()));
}

void TreeModel::zoomBy(int steps) {
    if (steps > 0 && canZoomIn())
        setZoom(*std::ranges::upper_bound(kZoomSteps, zoom_));
    else if (steps < 0 && canZoomOut())
        setZoom(*std::prev(std::ranges::lower_bound(kZoomSteps, zoom_)));
}

bool TreeModel::canZoomIn() const {
    return zoom_ < kZoomSteps.back();
}

bool TreeModel::canZoomOut() const {
    // Once there is no more to see, one step makes the nodes smaller and a second would do nothing.
    return zoom_ > (picture_.isWhole() ? kZoomSteps[1] : kZoomSteps.front());
}

QPointF TreeModel::panToShow(int row) {
    if (nodeAt(row) == nullptr)
        return {};
    const qreal margin = 10 * unit_;
    const qreal foot = picture_.movePitch > 0
                           ? picture_.size.height() - picture_.timelineStart.y() + 30 * unit_
                           : 0;
    const QRectF box = nodeAt(row)->box.adjusted(-margin, -margin, margin, margin + foot);
    // It holds still while the node is in sight, and then puts that in the middle.
    const auto along = [](qreal pan, qreal view, qreal whole, qreal from, qreal to) {
        const qreal wanted = from >= pan && to <= pan + view ? pan : (from + to - view) / 2;
        return std::round(std::max(0.0, std::min(wanted, whole - view)));
    };
    const QPointF now = motion_.pan();
    const QPointF pan(
        along(now.x(), area_.width(), picture_.size.width(), box.left(), box.right()),
        along(now.y(), area_.height(), picture_.size.height(), box.top(), box.bottom()));
    if ((pan - now).manhattanLength() > 2 && !motion_.isRunning() && mayAnimate())
        motion_.begin(picture_.nodes, picture_.nodes);
    return pan;
}

void TreeModel::setPan(QPointF pan) {
    motion_.setPan(pan);
    if (motion_.isRunning())
        emit posed();
}

const TreeNode* TreeModel::nodeAt(int row) const {
    const auto leaving = row - std::ssize(picture_.nodes);
    if (row < 0 || leaving >= std::ssize(motion_.leaving()))
        return nullptr;
    return leaving < 0 ? &picture_.nodes[row] : &motion_.leaving()[leaving];
}

int TreeModel::rowAt(QPointF point, qreal reach) const {
    const auto distance = [&](const TreeNode& node) {
        const QPointF nearest(std::clamp(point.x(), node.box.left(), node.box.right()),
                              std::clamp(point.y(), node.box.top(), node.box.bottom()));
        return node.hidden ? reach + 1 : (nearest - point).manhattanLength();
    };
    const auto found = std::ranges::min_element(picture_.nodes, {}, distance);
    return found == picture_.nodes.end() || distance(*found) > reach
               ? -1
               : static_cast<int>(found - picture_.nodes.begin());
}

int TreeModel::rowAfter(int row, int direction) const {
    for (int next = row + direction; next >= 0 && next < std::ssize(picture_.nodes);
         next += direction) {
        if (!picture_.nodes[next].hidden)
            return next;
    }
    return row;
}

// The current call, or the latest move of a list. Once all is over, it is the last node.
int TreeModel::focusRow() const {
    int focus = 0;
    for (int row = 0; row < std::ssize(picture_.nodes); ++row) {
        const TreeFace::State state = picture_.nodes[row].state;
        if (state == TreeFace::State::Current && !picture_.isList)
            return row;
        focus = state == TreeFace::State::ToCome ? focus : row;
    }
    return focus;
}

int TreeModel::tap(int row) {
    if (row < 0 || row >= std::ssize(picture_.nodes))
        return focusRow();
    const Path path = picture_.nodes[row].path;
    if (!isPlan())
        desk().replay().goTo(path);
    else if (canOpen())
        open();
    const auto found = std::ranges::find(picture_.nodes, path, &TreeNode::path);
    return found == picture_.nodes.end() ? focusRow()
                                         : static_cast<int>(found - picture_.nodes.begin());
}

bool TreeModel::isPlan() const {
    return desk().game() != nullptr;
}

const std::optional<Cursor>& TreeModel::source() const {
    return isPlan() ? desk().game()->plan() : desk().replay().cursor();
}

QString TreeModel::heading() const {
    if (isPlan()) {
        return titled(desk().game()->attempt().isExact() ? Phrase::tr("The shortest way from here")
                                                         : Phrase::tr("A way from here"));
    }
    return titled(picture_.isList ? Phrase::tr("A shortest way, from a table")
                                  : Phrase::tr("Recursion tree"));
}

std::optional<int> TreeModel::openRows() const {
    if (!isPlan() || !source() || opened_ || desk().game()->hint() == Hint::Move)
        return {};
    // The first row of a plan names the sub-goal, unless it already names the move.
    const auto steps = source()->recursion()->root().mainParts();
    const Node* first = steps.empty() ? nullptr : steps.front()->callee;
    return desk().game()->hint() != Hint::None && first != nullptr && first->moves > 1 ? 1 : 0;
}

bool TreeModel::canOpen() const {
    return openRows() && preferences().showHints();
}

qreal TreeModel::emsOf(const QString& text) {
    constexpr int kMostRemembered = 2000;
    constexpr qreal kMeasuredAt = 32;
    if (const auto known = ems_.constFind(text); known != ems_.constEnd())
        return *known;
    if (ems_.size() > kMostRemembered)
        ems_.clear();
    return ems_[text] = TextStyle{kMeasuredAt, true}.widthOf(text) / kMeasuredAt;
}

TreeOptions TreeModel::options() {
    constexpr qreal kSmallestLegible = 14;
    const qreal type = unit_ * (1 + zoom_) / 2;
    const qreal least = std::max(kSmallestLegible, std::round(20 * unit_));
    const bool hasMarks = desk().transport()->hasStages() && !isPlan();
    // The calls of a run that breaks off have not made all of their moves.
    const bool breaksOff = !isPlan() && !desk().replay().track().lastCall()->atEnd();
    const qreal forButton = 104 * unit_;
    const qreal wholeRun = (isPlan() ? 0 : hasMarks ? 84 : 44) * unit_;
    return {.wording = wording(),
            .language = language(),
            .emsOf = [this](const QString& text) { return emsOf(text); },
            .labelSize = std::max(least, std::round(32 * type)),
            .leastSize = least,
            .spacing = std::min(zoom_, 1.0),
            .zoom = std::max(zoom_, 1.0),
            .showCounts = desk().showsJudging() && !breaksOff,
            .openRows = openRows(),
            .corner = isPlan() ? 0 : 196 * unit_,
            .foot = {canOpen() ? forButton : (hasMarks ? 60 : 32) * unit_, 30 * unit_},
            .footOfPart = {32 * unit_, 30 * unit_ + wholeRun}};
}

TreeMoment TreeModel::moment() const {
    if (isPlan()) {
        Cursor cursor = *source();
        // An open plan points to the call that makes the next move.
        if (!openRows() && cursor.stepMove() && !cursor.atEnd())
            cursor.goTo(cursor.path());
        return {cursor};
    }
    const Transport& replay = desk().replay();
    // A run that ends as a call begins would go on for ever, and is seen growing.
    const Cursor& last = *replay.track().lastCall();
    const bool endless = last.event() == Cursor::Event::Call;
    return {*source(), replay.spot().lookedAt, replay.track().culprit(),
            preferences().growTree() || endless};
}

bool TreeModel::mayAnimate() const {
    const Transport& shown = desk().shown();
    return !preferences().reducedMotion() &&
           (!shown.isPlaying() || shown.interval() > 3 * TreeMotion::kDuration / 2);
}

QString TreeModel::spokenFor(const TreeNode& node) const {
    QStringList parts{node.label == u'?' ? QString() : node.words->spoken,
                      node.wrong ? label(Phrase::tr("the first call that went wrong")) : QString(),
                      label(wordFor(node.state))};
    parts.removeAll(QString());
    return parts.join(", ");
}

void TreeModel::refresh() {
    opened_ = opened_ && preferences().showHints();
    // A pane is tiny until the stage gives it its place, and nothing is made for that size.
    const bool hasTree = source() && area_.width() > 120 * unit_ && area_.height() > 40 * unit_;
    const TreePicture before =
        std::exchange(picture_, hasTree ? layOutTree(moment(), area_, options()) : TreePicture());
    const RecursionPtr earlier =
        std::exchange(pictured_, hasTree ? source()->recursion() : nullptr);
    if (std::exchange(picturedArea_, area_) != area_ || earlier != pictured_ || !mayAnimate())
        motion_.finish();
    else if (!hasSameShape(before.nodes, picture_.nodes))
        motion_.begin(before.nodes, picture_.nodes);

    std::vector<Row> rows;
    rows.reserve(picture_.nodes.size() + motion_.leaving().size());
    for (const TreeNode& node : picture_.nodes)
        rows.push_back({spokenFor(node), node.state == TreeFace::State::Current});
    rows.resize(rows.size() + motion_.leaving().size());
    nodes_.assign(std::move(rows));
    timeline_.show(picture_, !isPlan() && !preferences().growTree());
}

} // namespace hanoi
