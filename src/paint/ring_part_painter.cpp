#include "paint/ring_part_painter.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace hanoi {
namespace {

QColor shineOf(const QColor& colour) {
    const auto paler = [](float channel) { return std::lerp(channel, 1.0F, 0.7F); };
    return QColor::fromRgbF(paler(colour.redF()), paler(colour.greenF()), paler(colour.blueF()));
}

// At an end this allows for the bend, so that two arcs meet without a notch.
QPointF direction(const std::vector<QPointF>& line, std::ptrdiff_t at) {
    const auto last = std::ssize(line) - 1;
    QPointF along;
    if (last == 1)
        along = line[1] - line[0];
    else if (at == 0)
        along = 4 * line[1] - 3 * line[0] - line[2];
    else if (at == last)
        along = 3 * line[last] - 4 * line[last - 1] + line[last - 2];
    else
        along = line[at + 1] - line[at - 1];
    return along.isNull() ? along : along / std::hypot(along.x(), along.y());
}

// The outline of a line of this width, made `overlap` longer at both ends. Filling it is cheaper
// than stroking the line.
QPolygonF ribbon(const std::vector<QPointF>& line, qreal width, qreal overlap) {
    const auto count = std::ssize(line);
    QPolygonF outline(2 * count);
    for (std::ptrdiff_t i = 0; i < count; ++i) {
        const QPointF along = direction(line, i);
        QPointF centre = line[i];
        if (i == 0 || i == count - 1)
            centre += along * (i == 0 ? -overlap : overlap);
        const QPointF aside = QPointF(-along.y(), along.x()) * (width / 2);
        outline[i] = centre + aside;
        outline[2 * count - 1 - i] = centre - aside;
    }
    return outline;
}

QRectF boxAlong(const RingPart& part) {
    const QPointF half(0, part.width / 2);
    return QRectF(part.points.front() - half, part.points.back() + half).normalized();
}

// Halo, edge, body and shine. Each reaches a little further than the last, which hides the
// joints between the arcs of a ring.
void paintWire(QPainter& painter, const RingPart& part, const QColor& colour,
               const RingColours& colours, std::optional<QColor> halo = {}) {
    const qreal overlap = std::min(part.width * 0.15, 0.7);
    int coats = 0;
    const auto coat = [&](const QColor& paint, qreal width, qreal rise) {
        painter.setBrush(paint);
        painter.drawPolygon(ribbon(part.points, width * part.width, ++coats * overlap)
                                .translated(-0.6 * rise * part.width, -rise * part.width),
                            Qt::WindingFill);
    };
    painter.setPen(Qt::NoPen);
    if (halo)
        coat(*halo, 1.55, 0);
    coat(halo ? colours.paper : colours.edgeOf(colour), 1, 0);
    coat(colour, 0.7, 0.035);
    if (part.kind != RingPart::Kind::Post && part.width >= 5)
        coat(shineOf(colour), 0.18, 0.13);
}

void paintKnob(QPainter& painter, const RingPart& part, const RingColours& colours) {
    const auto disc = [&](const QColor& fill, qreal rise, qreal radius) {
        painter.setBrush(fill);
        painter.drawEllipse(part.points.front() - QPointF(0.6, 1) * rise * part.width,
                            radius * part.width, radius * part.width);
    };
    painter.setPen(Qt::NoPen);
    disc(colours.edgeOf(colours.steel), 0, 0.5);
    disc(colours.steel, 0.02, 0.4);
    disc(shineOf(colours.steel), 0.13, 0.15);
}

// A turned piece, lit from above. Bands are much cheaper than a gradient.
void paintGrip(QPainter& painter, const RingPart& part, qreal rounding, const QColor& edge,
               const QColor& body, const QColor& shine) {
    const QRectF box = boxAlong(part);
    const auto band = [&](const QColor& fill, qreal inset, qreal top, qreal bottom) {
        const qreal side = part.width;
        const qreal radius = std::min(rounding, (bottom - top) / 2) * side;
        painter.setBrush(fill);
        painter.drawRoundedRect(
            box.adjusted(inset * side, top * side, -inset * side, (bottom - 1) * side), radius,
            radius);
    };
    painter.setPen(Qt::NoPen);
    band(edge, 0, 0, 1);
    band(body, 0.035, 0.035, 0.965);
    band(body.lighter(122), 0.06, 0.06, 0.68);
    band(shine, rounding * 0.6, 0.17, 0.31);
}

// Faint ovals, one inside the other, make the edge soft without the cost of antialiasing.
void paintShadow(QPainter& painter, const RingPart& part) {
    const QRectF box = boxAlong(part);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 10));
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const qreal share : {0.5, 0.43, 0.35, 0.26})
        painter.drawEllipse(box.center(), box.width() * share, box.height() * share);
    painter.setRenderHint(QPainter::Antialiasing);
}

// The outline is a ribbon along each side, since stroking the whole face is slow.
void paintFace(QPainter& painter, const RingPart& part, const QColor& fill, const QColor& edge) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawConvexPolygon(part.points.data(), static_cast<int>(part.points.size()));
    painter.setBrush(edge);
    QPointF from = part.points.back();
    for (const QPointF& to : part.points)
        painter.drawConvexPolygon(
            ribbon({std::exchange(from, to), to}, part.width, part.width / 3));
}

} // namespace

void paintRingPart(QPainter& painter, const RingPart& part, const RingColours& colours,
                   std::optional<QColor> mark) {
    using enum RingPart::Kind;
    switch (part.kind) {
    case Arc: return paintWire(painter, part, colours.ring(part.ring), colours, mark);
    case Rail:
    case Post: return paintWire(painter, part, colours.steel, colours);
    case Knob: return paintKnob(painter, part, colours);
    case Handle:
        return paintGrip(painter, part, 0.42, colours.woodEdge, colours.wood, colours.woodTop);
    case Ferrule:
        return paintGrip(painter, part, 0.1, colours.edgeOf(colours.steel),
                         colours.steel.darker(118), shineOf(colours.steel));
    case Shadow: return paintShadow(painter, part);
    case PlateTop: return paintFace(painter, part, colours.woodTop, colours.woodEdge);
    case PlateSide: return paintFace(painter, part, colours.wood, colours.woodEdge);
    }
}

} // namespace hanoi
