#pragma once

#include "core/position.h"

#include <vector>

// The toy in three dimensions, measured in gaps between posts. Post k stands at x = k, the rails
// lie at height 0, and the tip of the loop points towards smaller x.
namespace hanoi::toy {

inline constexpr double kRingRadius = 0.9;
inline constexpr double kHingeOn = 0.58;
inline constexpr double kHingeOff = -0.82;
inline constexpr double kRestingDip = 38;
inline constexpr double kTipAtRest = -1.2;

struct RingPose {
    double hinge = kHingeOn;  // The height of the top of its post.
    double dip = kRestingDip; // Degrees by which it slopes down from there towards the tip.
    double roll = 0;          // Degrees by which it is turned on edge.
};

struct Pose {
    std::vector<RingPose> rings;
    double tip = kTipAtRest;
};

RingPose restingPose(int place);
// The toy `progress` of the way, from 0 to 1, through the move that led to `after`.
Pose poseOf(const Position& after, std::optional<Move> move, double progress);

// Rises smoothly from 0 to 1 as `time` goes from `start` to `end`.
double eased(double time, double start, double end);

} // namespace hanoi::toy
