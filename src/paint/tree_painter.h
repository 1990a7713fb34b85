#pragma once

#include "layout/tree_layout.h"
#include "theme/palette.h"

class QPainter;

namespace hanoi {

// The screen paints each node and each edge by itself, so that a step repaints only what it
// changes. An empty label is a line to write on.
void paintTreeNode(QPainter& painter, const TreeNode& node, const TreeOptions& options,
                   const Palette& palette);
void paintTreeEdge(QPainter& painter, const std::array<QPointF, 4>& curve, const TreeNode& node,
                   const TreeOptions& options, const Palette& palette);
// All that each of those two covers.
QRectF treeNodeBounds(const TreeNode& node);
QRectF treeEdgeBounds(const TreePicture& picture, const TreeNode& node, const TreeOptions& options);

void paintTree(QPainter& painter, const TreePicture& picture, const TreeOptions& options,
               const Palette& palette);

// The badge that tells a node's state without colour: a tick, a pause sign or a play sign.
void paintStateBadge(QPainter& painter, QPointF centre, qreal radius, TreeNode::State state,
                     const Palette& palette);

} // namespace hanoi
