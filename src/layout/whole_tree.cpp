#include "layout/whole_tree.h"

#include "layout/tree_outline.h"

#include <cmath>

namespace hanoi {

namespace {

constexpr int kLargestPileWithoutNumber = 8;

// Gives the node the first form that fits the room, and returns its size.
QSizeF fitForm(TreeNode& node, QSizeF room, const TreeOptions& options) {
    using enum TreeNode::Form;
    const auto fits = [&](QSizeF size) {
        return size.width() <= room.width() && size.height() <= room.height();
    };
    if (fits(node.box.size() + QSizeF(options.labelSize, 0.3 * options.labelSize)))
        return node.box.size();
    if (node.largest - node.smallest >= kLargestPileWithoutNumber)
        node.shortLabel = node.label;
    const qreal ems = options.textWidth(node.shortLabel, true) / options.labelSize;
    for (const qreal share : {1.0, 0.65, 0.3, 0.0}) {
        const qreal em = std::round(std::lerp(options.leastLabelSize, options.labelSize, share));
        node.textSize = em;
        for (const auto& [form, size] :
             {std::pair(Wide, QSizeF((ems + 0.6) * em + TreeOptions::pileWidth(em), 1.6 * em)),
              {Tall, QSizeF((ems + 0.35) * em, 2.2 * em)}}) {
            node.form = form;
            if (fits(size))
                return size;
        }
    }
    node.form = Dot;
    const qreal side = std::min({room.width(), room.height(), options.labelSize});
    return {side, side};
}

} // namespace

std::optional<TreePicture> layOutWholeTree(const Cursor& cursor, QSizeF area,
                                           const TreeOptions& options, int rows) {
    const qreal least = options.leastLabelSize;
    const bool merged = mergesMoves(cursor, options);
    const qreal inset = least;
    const qreal movePitch =
        (area.width() - 2 * inset) / (cursor.recursion()->moves().toDouble() + 1);
    const qreal rowPitch = (area.height() - options.margin()) / rows;
    // Where a call's own move is merged into it, the leaves stand two moves apart.
    if (options.isPlan || least == 0 || movePitch * (merged ? 2 : 1) < 0.6 * least ||
        rowPitch < 1.5 * least)
        return std::nullopt;
    std::vector<TreeNode> nodes = outlineTree(cursor, options, {.wholeRows = rows}, merged);
    // A call that makes no move has no place on the timeline.
    if (std::ranges::count(nodes, 0.0, &TreeNode::moves) > 0)
        return std::nullopt;

    const auto centreOf = [&](const TreeNode& node) {
        return inset + movePitch * (node.movesBefore + (node.moves + 1) / 2);
    };
    std::vector<qreal> room(nodes.size());
    std::vector<int> latestInRow(rows, -1);
    for (int index = 0; index < std::ssize(nodes); ++index) {
        const qreal centre = centreOf(nodes[index]);
        room[index] = 2 * std::min(centre, area.width() - centre);
        if (const int left = std::exchange(latestInRow[nodes[index].row], index); left >= 0) {
            const qreal between = centre - centreOf(nodes[left]);
            room[index] = std::min(room[index], between);
            room[left] = std::min(room[left], between);
        }
    }
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        TreeNode& node = nodes[index];
        const QSizeF size =
            fitForm(node, {room[index] - 0.2 * least, rowPitch - 0.5 * least}, options);
        node.box.setSize(size);
        node.box.moveCenter({centreOf(node), options.margin() + (node.row + 0.5) * rowPitch});
    }
    return TreePicture{
        .nodes = std::move(nodes), .size = area, .timelineLeft = inset, .movePitch = movePitch};
}

} // namespace hanoi
