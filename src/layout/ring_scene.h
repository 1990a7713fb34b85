#pragma once

#include <QRectF>

#include <vector>

namespace hanoi {

// A board keeps room for numbers and for moves. A picture is still, and may be much smaller.
enum class RingUse { Board, Picture };

// One piece of the picture. Plates are polygons, knobs are single points, a shadow is an oval from
// one point to another, and the rest are lines of the given width. A ring comes as several arcs,
// so that other parts can pass through it.
struct RingPart {
    enum class Kind { Arc, Rail, Post, Knob, PlateTop, PlateSide, Shadow, Handle, Ferrule };

    Kind kind = Kind::Arc;
    int ring = 0; // 0 for the loop and the plate.
    std::vector<QPointF> points;
    qreal width = 0;

    // All that painting it can touch, with any mark.
    QRectF reach() const;
    bool operator==(const RingPart&) const = default;
};

// Where a ring's number and its bit go. In the plain view the number's square is the bead itself.
struct RingLabel {
    int ring = 0;
    bool on = false;
    QRectF number;
    QRectF bit; // Empty where there is no room for it.
    QRectF column;

    // All that painting it can touch, with any mark but the band.
    QRectF reach() const;
    bool operator==(const RingLabel&) const = default;
};

struct RingScene {
    std::vector<RingPart> parts;   // Back to front.
    std::vector<RingLabel> labels; // Ring 1 first.
};

// What has to be painted again to turn one scene into the other, whatever marks they carry.
QRectF changedArea(const RingScene& before, const RingScene& after);

} // namespace hanoi
