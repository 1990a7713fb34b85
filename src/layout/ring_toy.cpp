#include "layout/ring_toy.h"

#include <QtMath>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hanoi::toy {
namespace {

using enum RingPart::Kind;

constexpr int kRingSteps = 48;
constexpr int kTipSteps = 8;
constexpr qreal kRailZ = 0.4;
constexpr qreal kRailWidth = 0.135;
constexpr qreal kPostWidth = 0.09;
constexpr qreal kKnobWidth = 0.27;
constexpr qreal kPlateY = -2.3;
constexpr qreal kPlateZ = 0.3;
constexpr qreal kTipLength = 0.24;
constexpr qreal kHandleGap = 0.65;
constexpr qreal kHandleLength = 1.25;
constexpr qreal kHandleWidth = 0.66;
// A rigid loop would leave the picture, so the handle only hints at how far the tip travels.
constexpr qreal kHandleTravel = 0.45;

// A board's plate is thick enough to carry the numbers.
qreal plateHeight(RingUse use) {
    return use == RingUse::Board ? 0.88 : 0.24;
}

qreal postLength(RingUse use) {
    return kHingeOn - kPlateY + plateHeight(use) + 0.3;
}

// z points at the viewer. In an oblique projection it alone decides which of two points hides the
// other, and the rails and the posts each have one z, so only the rings need cutting up.
QPointF project(qreal x, qreal y, qreal z) {
    return {x + 0.35 * z, -y + 0.44 * z};
}

enum class Layer {
    UnderPlate,
    Plate,
    BehindLoop,
    FarRail,
    BehindPosts,
    Posts,
    BeforePosts,
    NearRail,
    BeforeLoop,
    Fittings
};

Layer layerAt(qreal z) {
    if (z < 0)
        return z < -kRailZ ? Layer::BehindLoop : Layer::BehindPosts;
    return z > kRailZ ? Layer::BeforeLoop : Layer::BeforePosts;
}

struct Placed {
    Layer layer;
    qreal rank; // Orders the parts of one layer.
    RingPart part;
};

qreal angleAt(qreal step) {
    return 2 * std::numbers::pi * step / kRingSteps;
}

void addRing(std::vector<Placed>& placed, int ring, const RingPose& pose) {
    const std::vector<QPointF> points = outline(ring, pose);
    const qreal reach = kRingRadius * std::cos(qDegreesToRadians(pose.roll));
    // The rings lie like tiles, and the higher tile hides the lower.
    const qreal tile = pose.hinge - ring * std::tan(qDegreesToRadians(kRestingDip));
    // A ring on edge is nearer to the posts than its neighbours are, on either side.
    const qreal inward = reach < kRailZ ? kMaxSize : 0;
    std::optional<Layer> current;
    for (int step = 0; step < kRingSteps; ++step) {
        const Layer layer = layerAt(reach * std::sin(angleAt(step + 0.5)));
        const qreal rank = layer < Layer::Posts ? tile + inward : tile - inward;
        if (layer != current)
            placed.push_back({layer, rank, {Arc, ring, {points[step]}, kWireWidth}});
        placed.back().part.points.push_back(points[step + 1]);
        current = layer;
    }
}

void addPost(std::vector<Placed>& placed, int ring, const RingPose& pose, RingUse use) {
    const QPointF top = project(ring, pose.hinge, 0);
    const QPointF hole = project(ring, kPlateY, 0);
    const QPointF foot = project(ring, pose.hinge - postLength(use), 0);
    placed.push_back({Layer::UnderPlate, 0, {Post, ring, {hole, foot}, kPostWidth}});
    placed.push_back({Layer::UnderPlate, 1, {Knob, ring, {foot}, kKnobWidth}});
    placed.push_back({Layer::Posts, 0, {Post, ring, {top, hole}, kPostWidth}});
    // The eye that holds the ring closes round its wire.
    placed.push_back({Layer::BeforePosts, 1e3, {Knob, ring, {top}, kKnobWidth}});
}

void addPlate(std::vector<Placed>& placed, int rings, RingUse use) {
    const qreal left = 0.25;
    const qreal right = rings + 0.55;
    const QPointF farLeft = project(left, kPlateY, -kPlateZ);
    const QPointF farRight = project(right, kPlateY, -kPlateZ);
    const QPointF nearLeft = project(left, kPlateY, kPlateZ);
    const QPointF nearRight = project(right, kPlateY, kPlateZ);
    const QPointF down(0, plateHeight(use));
    const auto face = [&](RingPart::Kind kind, std::vector<QPointF> corners) {
        placed.push_back({Layer::Plate, 0, {kind, 0, std::move(corners), 0.03}});
    };
    face(PlateSide, {farLeft, nearLeft, nearLeft + down, farLeft + down});
    face(PlateSide, {nearLeft, nearRight, nearRight + down, nearLeft + down});
    face(PlateTop, {farLeft, farRight, nearRight, nearLeft});
}

void addLoop(std::vector<Placed>& placed, int rings, qreal tip) {
    const qreal handle = rings + kHandleGap + kHandleTravel * std::tanh((tip - kTipAtRest) / 2);
    for (const qreal side : {-1.0, 1.0}) {
        RingPart rail{Rail, 0, {}, kRailWidth};
        for (int step = 0; step <= kTipSteps; ++step) {
            const qreal angle = std::numbers::pi / 2 * step / kTipSteps;
            rail.points.emplace_back(tip + kTipLength * (1 - std::cos(angle)),
                                     project(0, 0, side * kRailZ * std::sin(angle)).y());
        }
        rail.points.emplace_back(handle + 0.1, rail.points.back().y());
        placed.push_back({side < 0 ? Layer::FarRail : Layer::NearRail, 0, std::move(rail)});
    }
    const auto fit = [&](RingPart::Kind kind, qreal from, qreal to, qreal width) {
        placed.push_back({Layer::Fittings, 0, {kind, 0, {{from, 0}, {to, 0}}, width}});
    };
    fit(Handle, handle + 0.15, handle + kHandleLength, kHandleWidth);
    fit(Ferrule, handle, handle + 0.3, kHandleWidth * 0.92);
}

} // namespace

QRectF bounds(int rings, RingUse use) {
    const bool moving = use == RingUse::Board;
    const qreal right = rings + kHandleGap + kHandleLength + (moving ? kHandleTravel : 0);
    return {QPointF(kTipAtRest - 0.2, moving ? -1.75 : -0.9),
            QPointF(right + 0.1, postLength(use) - kHingeOff + 0.22)};
}

qreal numberY(RingUse use) {
    return project(0, kPlateY, kPlateZ).y() + plateHeight(use) / 2;
}

std::vector<QPointF> outline(int ring, const RingPose& pose) {
    const qreal dip = qDegreesToRadians(pose.dip);
    const qreal roll = qDegreesToRadians(pose.roll);
    const QPointF along = kRingRadius * project(-std::cos(dip), -std::sin(dip), 0);
    const QPointF across = kRingRadius * project(std::sin(dip) * std::sin(roll),
                                                 -std::cos(dip) * std::sin(roll), std::cos(roll));
    const QPointF centre = project(ring, pose.hinge, 0) + along;
    std::vector<QPointF> points;
    points.reserve(kRingSteps + 1);
    for (int step = 0; step <= kRingSteps; ++step)
        points.push_back(centre - along * std::cos(angleAt(step)) +
                         across * std::sin(angleAt(step)));
    return points;
}

std::vector<RingPart> parts(const Pose& pose, RingUse use) {
    const int rings = static_cast<int>(pose.rings.size());
    std::vector<Placed> placed;
    if (rings > 0)
        addPlate(placed, rings, use);
    addLoop(placed, rings, pose.tip);
    for (int ring = 1; ring <= rings; ++ring) {
        addRing(placed, ring, pose.rings[ring - 1]);
        addPost(placed, ring, pose.rings[ring - 1], use);
    }
    std::ranges::stable_sort(placed, {},
                             [](const Placed& each) { return std::pair(each.layer, each.rank); });
    std::vector<RingPart> sorted;
    sorted.reserve(placed.size());
    for (Placed& each : placed)
        sorted.push_back(std::move(each.part));
    return sorted;
}

} // namespace hanoi::toy
