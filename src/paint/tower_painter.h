#pragma once

#include "paint/tower_toy.h"
#include "text/wording.h"

#include <functional>

namespace hanoi {

// The discs of a position and then the rods, which come out of the topmost holes. The plank is
// painted first, by the caller. Disc `lit`, if there is one, has a halo.
void paintPiles(QPainter& painter, const TowerLayout& layout, const Position& position,
                const std::function<DiscLook(int disc)>& lookOf, const QColor& rods,
                const ToyFinish& finish, int lit = 0);

// All that paintTowers covers.
QRectF towerBounds(const TowerLayout& layout, bool withMove);

// Paints a still board from the parts that the screen uses. The move that led to the position is
// shown by an arrow, a halo and the disc's empty place, none of which needs colour.
void paintTowers(QPainter& painter, const TowerLayout& layout, const Wording& wording,
                 const Position& position, std::optional<Move> move, const ToyFinish& finish);

} // namespace hanoi
