#pragma once

#include "layout/tower_layout.h"
#include "text/wording.h"
#include "theme/palette.h"

class QPainter;

namespace hanoi {

// All that paintTowers covers: the pegs, an arrow's room above them and their names below.
QRectF towerBounds(const TowerLayout& layout, Traffic traffic, bool withMove);

// Paints a still board with the look of the screen's. The move that led to the position is shown
// by an arrow, a heavy outline and the disc's empty place, none of which needs colour.
void paintTowers(QPainter& painter, const TowerLayout& layout, const Wording& wording,
                 const Rules& rules, const Position& position, std::optional<Move> move,
                 const Palette& palette);

} // namespace hanoi
