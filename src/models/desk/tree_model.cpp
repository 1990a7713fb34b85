#include "models/desk/tree_model.h"

#include "models/desk/desk.h"
#include "theme/fonts.h"

#include <QFontMetricsF>

namespace hanoi {

TreeModel::TreeModel(Desk& desk) : DeskPane(desk) {
    nodes_.role("box", &Row::box)
        .role("label", &Row::label)
        .role("detail", &Row::detail)
        .role("done", &Row::done)
        .role("waiting", &Row::waiting)
        .role("current", &Row::current)
        .role("folded", &Row::folded)
        .role("isMove", &Row::isMove);
}

void TreeModel::setLabelSize(int size) {
    widths_ = {};
    set(labelSize_, size);
}

void TreeModel::setDetailSize(int size) {
    widths_ = {};
    set(detailSize_, size);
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
    const Node* first = source()->recursion()->root().parts.front().callee;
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

qreal TreeModel::textWidth(const QString& text, bool isLabel) {
    constexpr int kMostRemembered = 2000;
    auto& widths = widths_[isLabel ? 1 : 0];
    if (const auto known = widths.constFind(text); known != widths.constEnd())
        return *known;
    if (widths.size() > kMostRemembered)
        widths.clear();
    const QFontMetricsF metrics(interfaceFont(isLabel ? labelSize_ : detailSize_, isLabel));
    return widths[text] = metrics.horizontalAdvance(text);
}

TreePicture TreeModel::layOut() {
    if (!source() || area_.isEmpty())
        return {};
    Cursor cursor = *source();
    if (isPlan() && openRows() > 1)
        cursor.stepMove();
    return layOutTree(cursor, area_,
                      {.wording = wording(),
                       .language = preferences().language(),
                       .labelSize = static_cast<qreal>(labelSize_),
                       .detailSize = static_cast<qreal>(detailSize_),
                       .textWidth = [this](const QString& text,
                                           bool isLabel) { return textWidth(text, isLabel); },
                       .isPlan = isPlan(),
                       .showCounts = desk().showsJudging(),
                       .openRows = openRows(),
                       .unfolded = unfolded_,
                       .closeGaps = closeGaps_});
}

void TreeModel::refresh() {
    if (!source() || !shown_ || source()->recursion() != shown_->recursion()) {
        unfolded_.clear();
        closeGaps_ = false;
    }
    if (!preferences().showHints())
        opened_ = false;
    shown_ = source();
    picture_ = layOut();
    heading_ = titled(headingNow());
    canOpen_ = isPlan() && source() && openRows() <= 1 && preferences().showHints();
    canFold_ = (isPlan() && opened_) || closeGaps_ || !unfolded_.empty();

    std::vector<Row> rows;
    edges_.clear();
    activeEdges_.clear();
    focusBox_ = {};
    focusRow_ = 0;
    for (const TreeNode& node : picture_.nodes) {
        using enum TreeNode::Kind;
        using State = TreeNode::State;
        rows.push_back({node.box, node.label, node.detail, node.state == State::Done,
                        node.state == State::Waiting, node.state == State::Current,
                        node.kind == Folded || node.kind == Gap, node.kind == Move});
        const bool onPath = node.state == State::Current || node.state == State::Waiting;
        if (onPath) {
            focusBox_ = node.box;
            focusRow_ = static_cast<int>(rows.size()) - 1;
        }
        if (node.parent < 0 || picture_.isList)
            continue;
        const auto [from, first, second, to] = edgeTo(picture_, node);
        (onPath ? activeEdges_ : edges_) +=
            QString::asprintf("M%.1f %.1fC%.1f %.1f %.1f %.1f %.1f %.1f", from.x(), from.y(),
                              first.x(), first.y(), second.x(), second.y(), to.x(), to.y());
    }
    nodes_.assign(std::move(rows));
}

} // namespace hanoi
