#include "layout/ring_motion.h"

#include <QtMath>

#include <algorithm>
#include <cmath>

namespace hanoi::toy {
namespace {

// The room between the rails and the neighbours is tight, so these figures and the times below
// depend on each other.
constexpr double kLiftedHinge = 1.66;
constexpr double kLiftedDip = 47;
constexpr double kFallingDip = 33;
// Enough to fit between the rails, with the neighbour's post still inside the ring.
constexpr double kEdgewise = 62;
// The ring after the one that drops sinks by this much, to let it by.
constexpr double kGivingWay = 0.12;
// Between the planes of two rings when one lies on the other.
constexpr double kLyingGap = 0.17;
// The tip stops this far short of the post of the ring before the one that moves.
constexpr double kTipGap = 0.25;
constexpr Point kFreeTip{kTipAtRest + 1.1, 1.45};
// The share of the last move in which the loop is lifted away.
constexpr double kFreeing = 0.25;

// How far each stage of taking a ring off has got, from 0 to 1. Putting it on runs them backwards.
struct Stages {
    double drawingBack;
    double turning; // The ring goes over the tip and down between the rails.
    double goingHome;
    double freeing;
};

bool freesLoop(const Position& after, Move move) {
    return (after.ringBits() & ~(bitOf(move.piece) | bitOf(move.lastPiece()))) == 0;
}

// A long stroke gets more of the time.
double timeDrawnBack(Move move) {
    return std::min(0.08 + 0.025 * move.lastPiece(), 0.26);
}

// Ring 1 drops with the loop already at home.
double timeTurned(Move move) {
    return move.piece == 1 ? 1 : 1 - timeDrawnBack(move);
}

Stages stagesOf(const Position& after, Move move, double progress) {
    double time = move.to == kRingOff ? progress : 1 - progress;
    const bool last = freesLoop(after, move);
    const double freeing = last ? eased(time, 1 - kFreeing * 1.3, 1) : 0;
    if (last)
        time /= 1 - kFreeing;
    const double back = timeDrawnBack(move);
    const double home = timeTurned(move);
    return {eased(time, 0, back), std::clamp((time - back * 0.7) / (home - back * 0.7), 0.0, 1.0),
            move.piece == 1 ? eased(time, 0.6, 1) : eased(time, home - 0.03, 1), freeing};
}

// Once the ring is above it, the loop advances far enough for the ring to fit between its rails.
Point tipAt(Move move, const Stages& stages) {
    double back = strokeLength(move.lastPiece()) * stages.drawingBack;
    back = std::lerp(back, move.piece - 1.0, eased(stages.turning, 0.2, 0.35));
    const Point tip{kTipAtRest + back * (1 - stages.goingHome)};
    return tip + (kFreeTip - tip) * stages.freeing;
}

RingPose leaving(double time) {
    const double hinge = std::lerp(kHingeOn, kLiftedHinge, eased(time, 0, 0.22));
    double dip = std::lerp(kRestingDip, kLiftedDip, eased(time, 0, 0.18));
    dip = std::lerp(dip, kFallingDip, eased(time, 0.57, 0.79));
    return {std::lerp(hinge, kHingeOff, eased(time, 0.3, 1)),
            std::lerp(dip, kRestingDip, eased(time, 0.79, 1)),
            kEdgewise * (eased(time, 0.26, 0.43) - eased(time, 0.71, 1))};
}

// The lowest that the hinge of a ring can be, since it lies on the next ring with its post
// through it. This is what holds the chain together.
double lowestHinge(const RingPose& ring, const RingPose& next) {
    const double dip = qDegreesToRadians(next.dip);
    const double edge = kRingRadius * std::sin(qDegreesToRadians(next.roll - ring.roll));
    return next.hinge - std::tan(dip) + (kLyingGap + std::max(edge, 0.0)) / std::cos(dip);
}

} // namespace

double eased(double time, double start, double end) {
    const double part = std::clamp((time - start) / (end - start), 0.0, 1.0);
    return part * part * (3 - 2 * part);
}

RingPose restingPose(int place) {
    return {place == kRingOn ? kHingeOn : kHingeOff};
}

double strokeLength(int ring) {
    return ring - 1 - kTipGap - kTipAtRest;
}

Stroke strokeOf(const Position& after, Move move, double progress) {
    const Stages stages = stagesOf(after, move, progress);
    return {strokeLength(move.lastPiece()), stages.drawingBack * (1 - stages.goingHome)};
}

double passingTime(const Position& after, Move move) {
    constexpr double kHalfThrough = 0.62;
    const double time = std::lerp(timeDrawnBack(move) * 0.7, timeTurned(move), kHalfThrough) *
                        (freesLoop(after, move) ? 1 - kFreeing : 1);
    return move.to == kRingOff ? time : 1 - time;
}

Pose poseOf(const Position& after, std::optional<Move> move, double progress) {
    Pose pose;
    for (int ring = 1; ring <= after.pieceCount(); ++ring)
        pose.rings.push_back(restingPose(after.placeOf(ring)));
    if (!move) {
        if (after.ringBits() == 0)
            pose.tip = kFreeTip;
        return pose;
    }

    const Stages stages = stagesOf(after, *move, progress);
    const int last = move->lastPiece();
    pose.tip = tipAt(*move, stages);
    pose.rings[move->piece - 1] = pose.rings[last - 1] = leaving(stages.turning);
    if (last < after.pieceCount() && after.placeOf(last + 1) == kRingOn) {
        pose.rings[last].hinge -=
            kGivingWay * (eased(stages.turning, 0.35, 0.54) - eased(stages.turning, 0.89, 1));
    }
    for (int ring = move->piece - 1; ring >= 1; --ring) {
        RingPose& carried = pose.rings[ring - 1];
        carried.hinge = std::max(carried.hinge, lowestHinge(carried, pose.rings[ring]));
    }
    return pose;
}

} // namespace hanoi::toy
