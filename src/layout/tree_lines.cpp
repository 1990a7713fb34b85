#include "layout/tree_lines.h"

namespace hanoi {
namespace {

Cubic curveDown(QPointF from, QPointF to) {
    const QPointF bend(0, (to.y() - from.y()) * 0.55);
    return {from, from + bend, to - bend, to};
}

Cubic edgeBetween(const TreeNode& parent, const TreeNode& node) {
    const QRectF& from = parent.box;
    const QRectF& to = node.box;
    if (to.top() < from.bottom()) {
        const bool rightwards = to.left() > from.left();
        const QPointF end(rightwards ? to.left() : to.right(), to.center().y());
        // Along the trail it goes from side to side, and down stairs from the bottom to the side.
        const QPointF start = end.y() > from.bottom()
                                  ? QPointF(from.center().x(), from.bottom())
                                  : QPointF(rightwards ? from.right() : from.left(), end.y());
        const QPointF corner(start.x(), end.y());
        return {start, corner, (corner + end) / 2, end};
    }
    // Edges leave a box side by side, so that they can be told apart from the start.
    const qreal reach = parent.form == TreeFace::Form::Dot ? 0 : 0.3 * from.width();
    const qreal aside = std::clamp(0.25 * (to.center().x() - from.center().x()), -reach, reach);
    return curveDown({from.center().x() + aside, from.bottom()}, {to.center().x(), to.top()});
}

void addStems(TreeNode& node, const TreePicture& picture, const TreeOptions& options) {
    // A loop that makes hundreds of moves would have a solid wall of them.
    constexpr std::size_t kMostStems = 64;
    node.lines.stemsEnd = picture.timelineStart.y();
    const QPointF from(node.box.center().x(), node.box.bottom());
    const qreal turned = std::min(from.y() + 1.2 * options.leastSize, node.lines.stemsEnd);
    for (const Part& part : node.call->parts) {
        if (part.isMove() || (part.quiet && part.callee != nullptr && part.callee->moves > 0))
            node.lines.stems.push_back(curveDown(
                from, {picture.xOfMove(node.begin + part.movesBefore.toDouble() + 1), turned}));
    }
    if (node.lines.stems.size() > kMostStems)
        node.lines.stems.clear();
}

} // namespace

void addLines(TreePicture& picture, const TreeOptions& options) {
    for (TreeNode& node : picture.nodes) {
        node.lines.unit = node.form == TreeFace::Form::Dot
                              ? std::max(node.box.width(), 0.6 * options.leastSize)
                              : 1.4 * options.leastSize;
        if (node.parent >= 0)
            node.lines.edge = edgeBetween(picture.nodes[node.parent], node);
        if (node.state == TreeFace::State::Current && node.row >= 0 && picture.movePitch > 0)
            addStems(node, picture, options);
    }
}

} // namespace hanoi
