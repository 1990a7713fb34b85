#pragma once

#include "paint/tower_toy.h"

// What is drawn on and round the toy to tell of the puzzle. None restores the pen and the brush.
namespace hanoi {

enum class Halo { Marked, Lit, Refused };

// It goes behind the disc. Those of marked discs join in one line round their pile.
void paintHalo(QPainter& painter, const TowerLayout& layout, const QRectF& box, Halo halo,
               Scheme scheme);

// A disc in dashes, where it should be. Only the top one of a pile shows its top face.
void paintGhost(QPainter& painter, const TowerLayout& layout, const QRectF& box,
                const DiscLook& look, bool isTop, Scheme scheme);

// The badge on the seam of a reversed pair, whose upper disc has this box.
QRectF reversalBadge(const TowerLayout& layout, const QRectF& box);
void paintReversal(QPainter& painter, const QRectF& badge, Scheme scheme);

// An arrow from one rod's tip to another's, inside TowerLayout::route.
void paintRoute(QPainter& painter, const TowerLayout& layout, int from, int to,
                const QColor& colour);

// A square on the plank's front for a peg's name, which the signs keep clear of.
QRectF namePlate(const TowerLayout& layout, int peg, Traffic traffic);
// The directions that a restricted rule leaves open, on the plank's front.
void paintTrafficSigns(QPainter& painter, const TowerLayout& layout, Traffic traffic,
                       const ToyFinish& finish);

} // namespace hanoi
