#pragma once

#include "layout/ring_scene.h"
#include "paint/ring_style.h"

#include <optional>

class QPainter;

namespace hanoi {

// Paints one piece of the toy in its material. A marked ring gets a halo in the mark's colour.
void paintRingPart(QPainter& painter, const RingPart& part, const RingColours& colours,
                   std::optional<QColor> mark);

} // namespace hanoi
