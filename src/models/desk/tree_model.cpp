#include "models/desk/tree_model.h"

#include "models/desk/desk.h"
#include "paint/lettering.h"
#include "paint/tree_painter.h"

#include <QPainter>

namespace hanoi {

namespace {

const Phrase& wordFor(TreeNode::State state) {
    static const std::array words{Phrase::tr("done", "a call"), Phrase::tr("waiting", "a call"),
                                  Phrase::tr("running now", "a call"), Phrase()};
    return words.at(static_cast<std::size_t>(state));
}

} // namespace

TreeModel::TreeModel(Desk& desk) : DeskPane(desk) {
    nodes_
        .role("box", &Row::box)

        .role("spoken", &Row::spoken)
        .role("current", &Row::current)

        .role("revision", &Row::revision);
    follow(preferences(), &Preferences::themeChanged);
}

void TreeModel::setUnit(qreal unit) {
    widths_ = {};
    set(unit_, unit);
}

qreal TreeModel::timelineFrom() const {
    return picture_.movePitch > 0 ? picture_.timelineLeft / area_.width() : 0;
}

qreal TreeModel::timelineTo() const {
    if (picture_.movePitch == 0)
        return 1;
    return std::min(1.0, timelineFrom() + desk().track().length().toDouble() * picture_.movePitch /
                                              area_.width());
}

int TreeModel::rowAt(QPointF point, qreal reach) const {
    const auto distance = [point](const TreeNode& node) {
        const QPointF nearest(std::clamp(point.x(), node.box.left(), node.box.right()),
                              std::clamp(point.y(), node.box.top(), node.box.bottom()));
        return (nearest - point).manhattanLength();
    };
    const auto found = std::ranges::min_element(picture_.nodes, {}, distance);
    return found == picture_.nodes.end() || distance(*found) > reach
               ? -1
               : static_cast<int>(found - picture_.nodes.begin());
}

std::function<void(QPainter&)> TreeModel::drawingOf(int row, bool edge) {
    if (row < 0 || row >= std::min(std::ssize(picture_.nodes), std::ssize(nodes_.rows())))
        return [](QPainter&) {};
    const Row& place = nodes_.rows()[row];
    const TreeNode& node = picture_.nodes[row];
    return
        [node, edge, curve = node.parent >= 0 ? edgeTo(picture_, node) : std::array<QPointF, 4>(),
         corner = (edge ? place.edge : place.picture).topLeft(), chosen = options(),
         &palette = paletteOf(scheme_)](QPainter& painter) {
            painter.translate(-corner);
            edge ? paintTreeEdge(painter, curve, node, chosen, palette)
                 : paintTreeNode(painter, node, chosen, palette);
        };
}

bool TreeModel::isPlan() const {
    return desk().game() != nullptr;
}

const std::optional<Cursor>& TreeModel::source() const {
    return isPlan() ? desk().game()->plan() : desk().replay().cursor();
}

Phrase TreeModel::headingNow() const {
    if (isPlan()) {
        return desk().game()->attempt().isExact() ? Phrase::tr("The shortest way from here")
                                                  : Phrase::tr("A way from here");
    }
    return picture_.isList ? Phrase::tr("A shortest way, from a table")
                           : Phrase::tr("Recursion tree");
}

int TreeModel::openRows() const {
    const Hint hint = isPlan() ? desk().game()->hint() : Hint::None;
    if (!isPlan() || opened_ || hint == Hint::Move)
        return std::numeric_limits<int>::max();
    if (hint == Hint::None || !source())
        return 0;
    // The first row of a plan names the sub-goal, unless it already names the move.
    const Node* first = source()->recursion()->root().mainParts().front()->callee;
    return first != nullptr && first->moves > 1 ? 1 : 0;
}

int TreeModel::tap(int row) {
    if (row < 0 || row >= std::ssize(picture_.nodes))
        return focusRow_;
    const TreeNode node = picture_.nodes[row];
    if (node.kind != TreeNode::Kind::Gap && !isPlan())
        desk().replay().goTo(node.path);
    else if (!isPlan() || preferences().showHints())
        unfold(node);
    const auto found = std::ranges::find(picture_.nodes, node.path, &TreeNode::path);
    return found == picture_.nodes.end() ? focusRow_
                                         : static_cast<int>(found - picture_.nodes.begin());
}

void TreeModel::unfold(const TreeNode& node) {
    if (node.kind == TreeNode::Kind::Gap)
        closeGaps_ = true;
    else if (node.kind == TreeNode::Kind::Folded && canOpen_)
        opened_ = true;
    else if (node.kind == TreeNode::Kind::Folded)
        unfolded_.insert(node.path);
    update();
}

void TreeModel::open() {
    opened_ = true;
    update();
}

void TreeModel::fold() {
    opened_ = opened_ && (closeGaps_ || !unfolded_.empty());
    closeGaps_ = false;
    unfolded_.clear();
    update();
}

qreal TreeModel::textWidth(const QString& text, bool isLabel, qreal size) {
    constexpr int kMostRemembered = 2000;
    auto& widths = widths_[isLabel ? 1 : 0];
    if (const auto known = widths.constFind(text); known != widths.constEnd())
        return *known;
    if (widths.size() > kMostRemembered)
        widths.clear();
    return widths[text] = TextStyle{size, isLabel}.widthOf(text);
}

TreeOptions TreeModel::options() {
    const auto sized = [this](qreal size) {
        constexpr qreal kSmallestLegible = 14;
        return std::max(kSmallestLegible, std::round(size * unit_));
    };
    const qreal label = sized(32);
    const qreal detail = sized(24);
    return {.wording = wording(),
            .language = preferences().language(),
            .labelSize = label,
            .detailSize = detail,
            .textWidth =
                [this, label, detail](const QString& text, bool isLabel) {
                    return textWidth(text, isLabel, isLabel ? label : detail);
                },
            .isPlan = isPlan(),
            .showCounts = desk().showsJudging(),
            .leastLabelSize = sized(20),
            .openRows = openRows(),
            .unfolded = unfolded_,
            .closeGaps = closeGaps_};
}

TreePicture TreeModel::layOut() {
    if (!source() || area_.isEmpty())
        return {};
    Cursor cursor = *source();
    if (isPlan() && openRows() > 1)
        cursor.stepMove();
    return layOutTree(cursor, area_, options());
}

void TreeModel::refresh() {
    if (!source() || !shown_ || source()->recursion() != shown_->recursion()) {
        unfolded_.clear();
        closeGaps_ = false;
    }
    if (!preferences().showHints())
        opened_ = false;
    shown_ = source();
    const TreePicture before = std::exchange(picture_, layOut());
    heading_ = titled(headingNow());
    canOpen_ = isPlan() && source() && openRows() <= 1 && preferences().showHints();
    canFold_ = (isPlan() && opened_) || closeGaps_ || !unfolded_.empty();

    fillRows(before);
}

void TreeModel::fillRows(const TreePicture& before) {
    using State = TreeNode::State;
    const bool recoloured =
        std::exchange(scheme_, preferences().scheme()) != preferences().scheme();
    const TreeOptions chosen = options();
    ++revision_;
    focusBox_ = {};
    focusRow_ = 0;
    std::vector<Row> rows;
    for (const TreeNode& node : picture_.nodes) {
        const std::size_t row = rows.size();
        const bool hasEdge = node.parent >= 0 && !picture_.isList;
        const bool same =
            !recoloured && row < before.nodes.size() && node == before.nodes[row] &&
            (!hasEdge || picture_.nodes[node.parent].box == before.nodes[node.parent].box);
        if (node.state == State::Current || node.state == State::Waiting) {
            focusBox_ = node.box;
            focusRow_ = static_cast<int>(row);
        }
        rows.push_back(
            {node.box,
             (node.label + u' ' + node.detail + u' ' + label(wordFor(node.state))).simplified(),
             node.state == State::Current, treeNodeBounds(node).toAlignedRect(),
             hasEdge ? treeEdgeBounds(picture_, node, chosen).toAlignedRect() : QRect(),
             same ? nodes_.rows()[row].revision : revision_});
    }
    nodes_.assign(std::move(rows));
}

} // namespace hanoi
