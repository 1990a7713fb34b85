#pragma once

#include "layout/ring_layout.h"
#include "paint/ring_style.h"

class QFont;
class QPainter;

namespace hanoi {

// Paints a scene of this layout with plain strokes, fills and text, so that it stays a drawing in
// PDF and SVG. The background is left alone, and the font's size is ignored.
void paintRings(QPainter& painter, const RingLayout& layout, const RingScene& scene,
                const RingMarks& marks, const RingColours& colours, const QFont& font);

} // namespace hanoi
