#pragma once

#include "layout/tree_picture.h"
#include "theme/palette.h"

class QPainter;

namespace hanoi {

// The screen paints each node and its lines by themselves, so that a step repaints only what it
// changes.
void paintTreeNode(QPainter& painter, const TreeFace& node, const Palette& palette);
void paintTreeLines(QPainter& painter, const TreeLines& lines, TreeFace::State state,
                    const Palette& palette);
// All that each of those two covers.
QRectF treeNodeBounds(const TreeFace& node);
QRectF treeLinesBounds(const TreeLines& lines);

void paintTree(QPainter& painter, const TreePicture& picture, const Palette& palette);

// The badge that tells a node's state without colour: a tick, a pause sign or a play sign.
void paintStateBadge(QPainter& painter, QPointF centre, qreal radius, TreeFace::State state,
                     const Palette& palette);

} // namespace hanoi
