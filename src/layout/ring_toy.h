#pragma once

#include "layout/ring_motion.h"
#include "layout/ring_scene.h"

// The toy as seen from above and from the side of the tip: flat, with y downwards, and still
// measured in gaps between posts.
namespace hanoi::toy {

inline constexpr qreal kWireWidth = 0.19;
// The chain stays to the right of this while the loop is drawn far back.
inline constexpr qreal kChainLeft = -1.05;

QPointF project(Point point);
// What a picture covers, or a board at rest and while ring 1 or 2 moves.
QRectF bounds(int rings, RingUse use);
// The right edge of the toy at rest, with a margin.
qreal handleEnd(int rings);
// The x of the middle of a ring at rest, which is between its own post and the one before.
qreal middleOf(int ring);
// The middle of the front of the plate.
qreal numberY(RingUse use);
// The closed centre line of one ring.
std::vector<QPointF> outline(int ring, const RingPose& pose);
// Back to front.
std::vector<RingPart> parts(const Pose& pose, RingUse use);

} // namespace hanoi::toy
