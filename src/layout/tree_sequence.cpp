#include "layout/tree_sequence.h"

#include "layout/tree_rows.h"

#include <span>

namespace hanoi {

qreal placeInLines(std::vector<TreeNode>& nodes, const QRectF& room, const TreeOptions& options) {
    const qreal gap = 0.5 * options.leastSize;
    QSizeF cell;
    for (TreeNode& node : std::span(nodes).subspan(1)) {
        dress(node, TreeWords::BriefCard, options.labelSize, options);
        cell = cell.expandedTo(node.box.size());
    }
    TreeNode& root = nodes.front();
    dress(root, TreeWords::BriefCardWithCount, options.labelSize, options);
    if (root.box.width() > room.width() - options.corner - 2 * gap)
        dress(root, TreeWords::BriefCard, options.leastSize, options);
    root.box.moveTo(room.left() + gap, room.top() + gap);
    const int columns = std::max(1, static_cast<int>((room.width() - gap) / (cell.width() + gap)));
    const qreal across = (room.width() - gap) / columns;
    for (int index = 0; index + 1 < std::ssize(nodes); ++index) {
        const int line = index / columns;
        nodes[index + 1].box = {room.left() + gap + index % columns * across,
                                root.box.bottom() + 2 * gap + line * (cell.height() + gap),
                                across - gap, cell.height()};
    }
    return std::max(nodes.back().box.bottom(), room.bottom());
}

qreal placeOnStairs(std::vector<TreeNode>& nodes, const QRectF& room, const TreeOptions& options) {
    const qreal gap = 1.2 * options.leastSize;
    const qreal fitting = (room.height() - gap) / (1.1 * static_cast<qreal>(nodes.size()) + 0.5);
    const qreal size =
        std::max(options.leastSize, std::min(std::floor(fitting), options.labelSize));
    QSizeF cell;
    for (TreeNode& node : nodes) {
        dress(node, TreeWords::BriefWide, size, options);
        cell = cell.expandedTo(node.box.size());
    }
    const int turn = std::max(1, static_cast<int>((room.width() - gap) / (cell.width() + gap)) - 1);
    const qreal across = (room.width() - gap - cell.width()) / turn;
    const int steps = static_cast<int>(nodes.size()) - 1;
    // Narrow stairs reach the right side so soon that they must begin below the corner.
    const QPointF first(room.left() + gap / 2, room.top() + (turn < 3 ? gap : 0));
    const qreal down =
        std::max((room.bottom() - first.y() - cell.height()) / steps, 0.7 * cell.height());
    for (int step = 0; step <= steps; ++step) {
        const int column = turn - std::abs(step % (2 * turn) - turn);
        nodes[step].box = {first + QPointF(column * across, step * down), cell};
    }
    return std::max(std::floor(nodes.back().box.bottom()), room.bottom());
}

} // namespace hanoi
