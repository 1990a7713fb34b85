#include "layout/ring_toy.h"

#include <QtMath>

#include <algorithm>
#include <cmath>

namespace hanoi::toy {
namespace {

using enum RingPart::Kind;

constexpr qreal kRailWidth = 0.13;
constexpr qreal kPostWidth = 0.1;
constexpr qreal kKnobWidth = 0.26;
constexpr qreal kHandleWidth = 0.86;
constexpr qreal kFerruleLength = 0.3;
// How far beyond its tip the bend of the loop reaches, seen at a slant.
constexpr qreal kBendOverhang = 0.2;
constexpr qreal kPlateZ = 0.62;
constexpr qreal kPlateLeft = -0.52;
constexpr qreal kPlateOverhang = 0.45;

// A board's plate is thick enough to carry the numbers.
qreal plateHeight(RingUse use) {
    return use == RingUse::Board ? 0.96 : 0.26;
}

// A picture's plate is thin and its rings are never lifted, so its posts are cut shorter.
qreal footY(const RingPose& pose, RingUse use) {
    return project(postWire(1, pose).back()).y() - (use == RingUse::Board ? 0 : 1.02);
}

// In an oblique projection z alone decides which of two points hides the other. The rails and the
// posts each have one z, so only the rings need cutting up.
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

// The rings lie like tiles, each on the next, so within a layer each hides those after it.
qreal rankOf(qreal ring) {
    return -ring;
}

std::vector<QPointF> projected(const Wire& wire) {
    std::vector<QPointF> points(wire.size());
    std::ranges::transform(wire, points.begin(), project);
    return points;
}

void addRing(std::vector<Placed>& placed, int ring, const RingPose& pose) {
    const Wire wire = ringWire(ring, pose);
    std::optional<Layer> current;
    for (std::size_t step = 1; step < wire.size(); ++step) {
        const Layer layer = layerAt((wire[step - 1].z + wire[step].z) / 2);
        if (layer != current)
            placed.push_back(
                {layer, rankOf(ring), {Arc, ring, {project(wire[step - 1])}, kWireWidth}});
        placed.back().part.points.push_back(project(wire[step]));
        current = layer;
    }
}

void addPost(std::vector<Placed>& placed, int ring, const RingPose& pose, RingUse use) {
    const QPointF top = project(postWire(ring, pose).front());
    const QPointF hole(top.x(), -kPlateY);
    const QPointF foot(top.x(), footY(pose, use));
    const QPointF rim(0.14, 0);
    placed.push_back({Layer::UnderPlate, 0, {Post, ring, {hole, foot}, kPostWidth}});
    placed.push_back({Layer::UnderPlate, 1, {Knob, ring, {foot}, kKnobWidth}});
    placed.push_back({Layer::Plate, 1, {Shadow, 0, {hole - rim, hole + rim}, 0.16}});
    placed.push_back({Layer::Posts, 0, {Post, ring, {top, hole}, kPostWidth}});
    // The eye that holds the ring closes round its wire.
    placed.push_back({Layer::BeforePosts, rankOf(ring - 0.1), {Knob, ring, {top}, kKnobWidth}});
}

// It grows as the ring comes down to the plate.
void addShadow(std::vector<Placed>& placed, int ring, const RingPose& pose) {
    const qreal size = 1 - eased(pose.hinge, kHingeOff, kHingeOn);
    const QPointF middle(middleOf(ring) - 0.12, 0.03 - kPlateY);
    const QPointF half(0.52 * size, 0);
    placed.push_back({Layer::Plate, 1, {Shadow, 0, {middle - half, middle + half}, 0.36 * size}});
}

void addPlate(std::vector<Placed>& placed, int rings, RingUse use) {
    const qreal right = rings + kPlateOverhang;
    const QPointF farLeft = project({kPlateLeft, kPlateY, -kPlateZ});
    const QPointF farRight = project({right, kPlateY, -kPlateZ});
    const QPointF nearLeft = project({kPlateLeft, kPlateY, kPlateZ});
    const QPointF nearRight = project({right, kPlateY, kPlateZ});
    const QPointF down(0, plateHeight(use));
    const auto face = [&](RingPart::Kind kind, std::vector<QPointF> corners) {
        placed.push_back({Layer::Plate, 0, {kind, 0, std::move(corners), 0.03}});
    };
    const QPointF ground(0, footY({kHingeOff}, use) + 0.06 - nearLeft.y());
    placed.push_back(
        {Layer::UnderPlate, -1, {Shadow, 0, {nearLeft + ground, nearRight + ground}, 0.26}});
    face(PlateSide, {farLeft, nearLeft, nearLeft + down, farLeft + down});
    face(PlateSide, {nearLeft, nearRight, nearRight + down, nearLeft + down});
    face(PlateTop, {farLeft, farRight, nearRight, nearLeft});
}

// The bend at the tip crosses a layer, so it takes its place among the tiles there.
qreal rankAmongRings(const Pose& pose, Point point) {
    int ring = 1;
    while (ring <= std::ssize(pose.rings) && heightOver(ring, pose.rings[ring - 1], point) < 0)
        ++ring;
    return rankOf(ring - 0.5);
}

void addLoop(std::vector<Placed>& placed, const Pose& pose) {
    const std::vector<QPointF> handle = projected(handleWire(pose));
    for (const int side : {-1, 1}) {
        Wire bend = railWire(pose, side);
        bend.pop_back();
        // Seen at a slant the bend would look like the point of a blade, so it is drawn square on.
        std::vector<QPointF> round;
        for (const Point& point : bend)
            round.emplace_back(point.x - kBendOverhang, project(point).y());
        const QPointF start = round.back();
        const QPointF end(handle.front().x() + kFerruleLength / 2, start.y());
        placed.push_back({side < 0 ? Layer::BehindPosts : Layer::BeforePosts,
                          rankAmongRings(pose, bend[bend.size() / 3]),
                          {Rail, 0, std::move(round), kRailWidth}});
        placed.push_back(
            {side < 0 ? Layer::FarRail : Layer::NearRail, 0, {Rail, 0, {start, end}, kRailWidth}});
    }
    const QPointF ferrule(kFerruleLength, 0);
    placed.push_back({Layer::Fittings,
                      0,
                      {Handle, 0, {handle.front() + ferrule / 4, handle.back()}, kHandleWidth}});
    placed.push_back(
        {Layer::Fittings,
         1,
         {Ferrule, 0, {handle.front(), handle.front() + ferrule}, kHandleWidth * 0.92}});
}

} // namespace

QPointF project(Point point) {
    return {point.x + 0.56 * point.z, -point.y + 0.36 * point.z};
}

QRectF bounds(int rings, RingUse use) {
    const bool moving = use == RingUse::Board;
    return {
        QPointF(kTipAtRest - (moving ? 0.55 : 0.32), moving ? -2.35 : -1.0),
        QPointF(handleEnd(rings) + (moving ? strokeLength(2) : 0), footY({kHingeOff}, use) + 0.22)};
}

qreal handleEnd(int rings) {
    return handleWire({std::vector<RingPose>(rings)}).back().x + 0.1;
}

qreal middleOf(int ring) {
    return ring - kRingRadius * std::cos(qDegreesToRadians(kRestingDip));
}

qreal numberY(RingUse use) {
    return project({0, kPlateY, kPlateZ}).y() + plateHeight(use) / 2;
}

std::vector<QPointF> outline(int ring, const RingPose& pose) {
    return projected(ringWire(ring, pose));
}

std::vector<RingPart> parts(const Pose& pose, RingUse use) {
    const int rings = static_cast<int>(pose.rings.size());
    std::vector<Placed> placed;
    if (rings > 0)
        addPlate(placed, rings, use);
    addLoop(placed, pose);
    for (int ring = 1; ring <= rings; ++ring) {
        addRing(placed, ring, pose.rings[ring - 1]);
        addPost(placed, ring, pose.rings[ring - 1], use);
        addShadow(placed, ring, pose.rings[ring - 1]);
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
