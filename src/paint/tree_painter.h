#pragma once

#include "layout/tree_layout.h"
#include "theme/palette.h"

class QPainter;

namespace hanoi {

// Paints a tree with the look of the screen's. An empty label is a line to write on.
void paintTree(QPainter& painter, const TreePicture& picture, const TreeOptions& options,
               const Palette& palette);
// The badge that tells a node's state without colour: a tick, a pause sign or a play sign.
void paintStateBadge(QPainter& painter, QPointF centre, qreal radius, TreeNode::State state,
                     const Palette& palette);

} // namespace hanoi
