#include "layout/ring_motion.h"

#include <algorithm>
#include <cmath>

namespace hanoi::toy {
namespace {

constexpr double kLiftedDip = -2;
constexpr double kLiftedDipOnTop = -17;
constexpr double kFallingDip = 14;
// Short of a right angle, because the neighbour's post is still inside the ring.
constexpr double kEdgewise = 78;

// All times below are those of taking a ring off.

// The loop draws back until the first post between its rails stops it. Once the ring is above it,
// it advances far enough for the ring to fit between the rails, and at the end it goes home.
double tipAt(int ring, double time) {
    const double drawnBack = std::max(ring - 1, 1) - 0.3;
    const double underRing = kTipAtRest + ring - 1;
    double tip = std::lerp(kTipAtRest, drawnBack, eased(time, 0, 0.2));
    tip = std::lerp(tip, underRing, eased(time, 0.35, 0.5));
    return std::lerp(tip, kTipAtRest, eased(time, 0.84, 1));
}

RingPose leaving(double liftedDip, double time) {
    const double settled = eased(time, 0.73, 0.88);
    double dip = std::lerp(kRestingDip, liftedDip, eased(time, 0.18, 0.37));
    dip = std::lerp(dip, kFallingDip, eased(time, 0.47, 0.63));
    return {std::lerp(kHingeOn, kHingeOff, eased(time, 0.56, 0.78)),
            std::lerp(dip, kRestingDip, settled), kEdgewise * (eased(time, 0.46, 0.6) - settled)};
}

// The ring before the one that moves lies on top of it, so it is lifted too and then put back.
RingPose makingWay(double time) {
    const double lifted = eased(time, 0.17, 0.35) - eased(time, 0.7, 0.85);
    return {kHingeOn, std::lerp(kRestingDip, kLiftedDipOnTop, lifted), 0};
}

} // namespace

double eased(double time, double start, double end) {
    const double part = std::clamp((time - start) / (end - start), 0.0, 1.0);
    return part * part * (3 - 2 * part);
}

RingPose restingPose(int place) {
    return {place == kRingOn ? kHingeOn : kHingeOff, kRestingDip, 0};
}

Pose poseOf(const Position& after, std::optional<Move> move, double progress) {
    Pose pose;
    for (int ring = 1; ring <= after.pieceCount(); ++ring)
        pose.rings.push_back(restingPose(after.placeOf(ring)));
    if (!move)
        return pose;

    const double time = move->to == kRingOff ? progress : 1 - progress;
    const int ring = move->piece;
    pose.tip = tipAt(ring, time);
    pose.rings[move->lastPiece() - 1] = leaving(kLiftedDip, time);
    if (move->paired)
        pose.rings[ring - 1] = leaving(kLiftedDipOnTop, time);
    else if (ring > 1 && after.placeOf(ring - 1) == kRingOn)
        pose.rings[ring - 2] = makingWay(time);
    return pose;
}

} // namespace hanoi::toy
