#include "layout/ring_scene.h"

#include <algorithm>

namespace hanoi {
namespace {

// The soft pixels of an edge.
constexpr qreal kFringe = 3;

QRectF onlyIn(const RingScene& scene, const RingScene& other) {
    QRectF area;
    for (const RingPart& part : scene.parts) {
        if (std::ranges::find(other.parts, part) == other.parts.end())
            area |= part.reach();
    }
    for (const RingLabel& label : scene.labels) {
        if (std::ranges::find(other.labels, label) == other.labels.end())
            area |= label.reach();
        // A band moves with the columns.
        if (std::ranges::find(other.labels, label.column, &RingLabel::column) == other.labels.end())
            area |= label.column.adjusted(-label.column.width(), -kFringe, label.column.width(),
                                          kFringe);
    }
    return area;
}

} // namespace

QRectF RingPart::reach() const {
    const qreal margin = width * (kind == Kind::Arc ? 0.8 : 0.5) + kFringe;
    const auto [left, right] = std::ranges::minmax(points, {}, &QPointF::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &QPointF::y);
    return {QPointF(left.x() - margin, top.y() - margin),
            QPointF(right.x() + margin, bottom.y() + margin)};
}

// A badge stands above the number or below it.
QRectF RingLabel::reach() const {
    const qreal across = number.width() * 0.15 + kFringe;
    const qreal down = number.height() * 0.65 + kFringe;
    return number.adjusted(-across, -down, across, down) | bit;
}

QRectF changedArea(const RingScene& before, const RingScene& after) {
    return onlyIn(before, after) | onlyIn(after, before);
}

} // namespace hanoi
