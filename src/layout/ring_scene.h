#pragma once

#include <QRectF>

#include <vector>

namespace hanoi {

// A board keeps room for numbers and for moves. A picture is still, and may be much smaller.
enum class RingUse { Board, Picture };

// One piece of the picture. Plates are polygons, knobs are single points, and the rest are lines
// of the given width. A ring comes as several arcs, so that other parts can pass through it.
struct RingPart {
    enum class Kind { Arc, Rail, Post, Knob, PlateTop, PlateSide, Handle, Ferrule };

    Kind kind = Kind::Arc;
    int ring = 0; // 0 for the loop and the plate.
    std::vector<QPointF> points;
    qreal width = 0;
};

// Where a ring's number and its bit go. In the plain view the number's square is the bead itself.
struct RingLabel {
    int ring = 0;
    bool on = false;
    QRectF number;
    QRectF bit; // Empty where there is no room for it.
};

struct RingScene {
    std::vector<RingPart> parts;   // Back to front.
    std::vector<RingLabel> labels; // Ring 1 first.
};

} // namespace hanoi
