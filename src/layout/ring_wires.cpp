#include "layout/ring_wires.h"

#include <QtMath>

#include <cmath>
#include <numbers>

namespace hanoi::toy {
namespace {

constexpr int kRingSteps = 56;
constexpr int kBendSteps = 10;
constexpr double kBendLength = 0.34;
// With length to spare, so that a post stays in the plate when it is lifted.
constexpr double kPostLength = 4.45;
constexpr double kHandleLength = 1.5;
constexpr double kHandleGap = 0.75;

// Unit vectors at right angles: from the hinge to the centre, to the near side, and out of the
// face.
struct RingAxes {
    Point along;
    Point across;
    Point face;
};

RingAxes axesOf(const RingPose& pose) {
    const double dip = qDegreesToRadians(pose.dip);
    const double roll = qDegreesToRadians(pose.roll);
    const Point up{-std::sin(dip), std::cos(dip), 0};
    const Point front{0, 0, 1};
    return {{-std::cos(dip), -std::sin(dip), 0},
            front * std::cos(roll) - up * std::sin(roll),
            up * std::cos(roll) + front * std::sin(roll)};
}

Point hingeOf(int ring, const RingPose& pose) {
    return {static_cast<double>(ring), pose.hinge, 0};
}

} // namespace

Wire ringWire(int ring, const RingPose& pose) {
    const RingAxes axes = axesOf(pose);
    Wire wire;
    wire.reserve(kRingSteps + 1);
    for (int step = 0; step <= kRingSteps; ++step) {
        const double angle = 2 * std::numbers::pi * step / kRingSteps;
        wire.push_back(hingeOf(ring, pose) +
                       (axes.along * (1 - std::cos(angle)) + axes.across * std::sin(angle)) *
                           kRingRadius);
    }
    return wire;
}

double heightOver(int ring, const RingPose& pose, Point point) {
    return axesOf(pose).face.dot(point - hingeOf(ring, pose));
}

Wire postWire(int ring, const RingPose& pose) {
    const Point top = hingeOf(ring, pose);
    return {top, top - Point{0, kPostLength, 0}};
}

Wire railWire(const Pose& pose, int side) {
    Wire wire;
    for (int step = 0; step <= kBendSteps; ++step) {
        const double angle = std::numbers::pi / 2 * step / kBendSteps;
        wire.push_back(pose.tip + Point{kBendLength * (1 - std::cos(angle)), 0,
                                        side * kRailZ * std::sin(angle)});
    }
    wire.push_back(handleWire(pose).front() + Point{0, 0, side * kRailZ});
    return wire;
}

Wire handleWire(const Pose& pose) {
    const double rails = static_cast<double>(pose.rings.size()) + kHandleGap - kTipAtRest;
    return {pose.tip + Point{rails}, pose.tip + Point{rails + kHandleLength}};
}

} // namespace hanoi::toy
