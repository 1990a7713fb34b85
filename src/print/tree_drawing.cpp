#include "print/tree_drawing.h"

#include "paint/tree_painter.h"

#include <QPainter>

namespace hanoi {
namespace {

constexpr int kMostMovesDrawnWhole = 511;
constexpr qreal kSmallestScale = 0.78; // A row is worth this much shrinking.
constexpr qreal kWidestTree = 16'000;
constexpr qreal kFoldedTreeWidth = 1'800;
// Up to here every leaf has a column to itself. In a wider tree the rows close up.
constexpr qreal kWidestAiryTree = 4'000;

qreal airyWidth(const TreePicture& picture, int rows, const TreeOptions& options) {
    std::set<int> parents;
    qreal widest = 0;
    std::size_t boxes = 0;
    for (const TreeNode& node : picture.nodes) {
        if (node.row > rows)
            continue;
        ++boxes;
        parents.insert(node.parent);
        widest = std::max(widest, node.box.width());
    }
    const auto leaves = static_cast<qreal>(boxes + 1 - parents.size());
    return leaves * (widest + 2 * options.gap());
}

TreePicture trimmed(TreePicture picture, const TreeOptions& options) {
    QRectF bounds;
    for (const TreeNode& node : picture.nodes)
        bounds |= node.box;
    const qreal margin = options.margin();
    bounds.adjust(-margin, -margin, margin, margin);
    for (TreeNode& node : picture.nodes)
        node.box.translate(-bounds.topLeft());
    picture.size = bounds.size();
    return picture;
}

// Lays out a tightly packed tree again with room between its boxes. The wider it is, the further
// apart its rows need to be for the edges to be told apart.
TreePicture spread(const Cursor& cursor, const TreePicture& packed, int rows, qreal widest,
                   const TreeOptions& options) {
    const qreal width =
        std::max(packed.size.width(), std::min(airyWidth(packed, rows, options), widest));
    const qreal height = std::max(packed.size.height() * 1.2, width / 5);
    return trimmed(layOutRows(cursor, {width, height}, options, rows), options);
}

TreePicture moveList(const Cursor& cursor, qreal width, const TreeOptions& options) {
    TreePicture list = layOutTree(cursor, {width, 0}, options);
    list.nodes.front().box.moveLeft(options.margin());
    return trimmed(std::move(list), options);
}

bool isList(const Cursor& cursor) {
    return cursor.recursion()->root().call.routine == Routine::FollowTable;
}

} // namespace

TreeOptions printedTreeOptions(const Wording& wording, Language language) {
    TreeOptions options{.wording = wording,
                        .language = language,
                        .labelSize = 21,
                        .detailSize = 18,
                        .leading = 1.25};
    options.textWidth =
        [label = TextStyle{options.labelSize, true}, detail = TextStyle{options.detailSize}](
            const QString& text, bool isLabel) { return (isLabel ? label : detail).widthOf(text); };
    return options;
}

bool hasFoldedCalls(const TreePicture& picture) {
    return std::ranges::count(picture.nodes, TreeNode::Kind::Folded, &TreeNode::kind) > 0;
}

TreePicture treeWithin(const Cursor& cursor, qreal width, const TreeOptions& options,
                       int mostRows) {
    if (isList(cursor))
        return moveList(cursor, width, options);
    int rows = 1;
    TreePicture packed = layOutRows(cursor, {}, options, rows);
    // Only the screen's layout can leave out some of a call's many steps.
    if (packed.size.width() > 1.5 * width)
        return trimmed(layOutTree(cursor, {width, packed.size.height()}, options), options);
    while (rows < mostRows && hasFoldedCalls(packed)) {
        TreePicture deeper = layOutRows(cursor, {}, options, rows + 1);
        // Boxes pushed far from their parents would tangle the edges.
        const bool tangled = airyWidth(deeper, rows + 1, options) > 1.6 * width;
        if (tangled || deeper.size.width() * kSmallestScale > width)
            break;
        packed = std::move(deeper);
        ++rows;
    }
    return spread(cursor, packed, rows, width, options);
}

TreePicture fullestTree(const Cursor& cursor, const TreeOptions& options) {
    const Node& root = cursor.recursion()->root();
    if (root.moves <= kMostMovesDrawnWhole && !isList(cursor)) {
        const TreePicture packed = layOutRows(cursor, {}, options, root.height);
        if (packed.size.width() <= kWidestTree)
            return spread(cursor, packed, root.height, kWidestAiryTree, options);
    }
    return treeWithin(cursor, kFoldedTreeWidth, options, 3);
}

Block treeBlock(const TreePicture& picture, const TreeOptions& options, qreal width) {
    const qreal scale = std::min(1.0, width / picture.size.width());
    return {picture.size.height() * scale, [=](QPainter& painter) {
                painter.save();
                painter.translate((width - picture.size.width() * scale) / 2, 0);
                painter.scale(scale, scale);
                paintTree(painter, picture, options, paper());
                painter.restore();
            }};
}

} // namespace hanoi
