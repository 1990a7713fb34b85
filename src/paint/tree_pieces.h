#pragma once

#include "layout/tree_picture.h"
#include "theme/palette.h"

class QPainter;

namespace hanoi {

// A node's discs as a small pile, or its rings as a short chain, in their own colours. A move has
// a bead like that on the timeline, and a gap a stroke for each level.
void paintPile(QPainter& painter, const QRectF& room, const TreeFace& node, const Palette& palette);

// The moves of a timeline, each in the colour of its size of piece, or grey for a size of 0.
void paintBeads(QPainter& painter, const QList<int>& sizes, QPointF first, qreal pitch,
                qreal radius);

} // namespace hanoi
