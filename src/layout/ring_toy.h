#pragma once

#include "layout/ring_motion.h"
#include "layout/ring_scene.h"

// The toy as seen from above and from the side of the tip: flat, with y downwards, and still
// measured in gaps between posts.
namespace hanoi::toy {

inline constexpr qreal kWireWidth = 0.18;

inline constexpr qreal kBitY = -1.25;

// What a picture covers, or a board at any moment of any move.
QRectF bounds(int rings, RingUse use);
// The middle of the front of the plate.
qreal numberY(RingUse use);
// The closed centre line of one ring.
std::vector<QPointF> outline(int ring, const RingPose& pose);
// Back to front.
std::vector<RingPart> parts(const Pose& pose, RingUse use);

} // namespace hanoi::toy
