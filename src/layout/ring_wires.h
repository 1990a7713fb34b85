#pragma once

#include <vector>

// The toy in three dimensions, measured in gaps between posts. Post k stands at x = k, the rails
// lie at height y = 0, z points at the viewer, and the tip of the loop points towards smaller x.
namespace hanoi::toy {

inline constexpr double kRingRadius = 1.03;
inline constexpr double kRailZ = 0.77;
inline constexpr double kPlateY = -2.33;

// A ring at rest is so steep that the post before it still reaches through when that ring is off.
inline constexpr double kRestingDip = 54;
inline constexpr double kHingeOn = 0.5;
inline constexpr double kHingeOff = -0.58;
inline constexpr double kTipAtRest = -0.82;

struct Point {
    double x = 0;
    double y = 0;
    double z = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y, z + other.z}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y, z - other.z}; }
    Point operator*(double factor) const { return {x * factor, y * factor, z * factor}; }
    double dot(Point other) const { return x * other.x + y * other.y + z * other.z; }
};

// A centre line.
using Wire = std::vector<Point>;

struct RingPose {
    double hinge = kHingeOn;  // The height of the top of its post.
    double dip = kRestingDip; // Degrees by which it slopes down from there towards the tip.
    double roll = 0;          // Degrees by which it is turned on edge, near side down.
};

struct Pose {
    std::vector<RingPose> rings;
    Point tip{kTipAtRest};
};

// Closed, from the hinge round the near side and back.
Wire ringWire(int ring, const RingPose& pose);
// Positive on the side of the ring's plane where the ring before it lies.
double heightOver(int ring, const RingPose& pose, Point point);
// From the hinge down through the plate to the foot.
Wire postWire(int ring, const RingPose& pose);
// From the tip round the bend to the handle. `side` is -1 for the far rail and 1 for the near one.
Wire railWire(const Pose& pose, int side);
// From the end of the rails to the end of the handle.
Wire handleWire(const Pose& pose);

} // namespace hanoi::toy
