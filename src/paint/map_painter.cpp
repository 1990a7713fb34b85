#include "paint/map_painter.h"

#include "paint/lettering.h"
#include "paint/tree_pieces.h"

#include <QPainter>
#include <cmath>

namespace hanoi {
namespace {

constexpr qreal kMapFlagHeight = 42;

// Opaque, so that pieces of one line show no seam where they overlap.
QColor washOf(const QColor& ink, const Palette& palette, float strength) {
    return QColor::fromRgbF(std::lerp(palette.card.redF(), ink.redF(), strength),
                            std::lerp(palette.card.greenF(), ink.greenF(), strength),
                            std::lerp(palette.card.blueF(), ink.blueF(), strength));
}

QPen mapPen(const QColor& colour, qreal width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

qreal markRadius(const MapShape& shape) {
    return std::max(0.27 * shape.grain, 10 * shape.unit);
}

void paintMapDot(QPainter& painter, QPointF centre, qreal radius, const QColor& colour) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(centre, radius, radius);
}

void paintMapLines(QPainter& painter, const MapShape& shape, const QColor& colour, qreal width,
                   qreal dot = 0) {
    painter.setPen(mapPen(colour, width));
    // One at a time is far quicker than one path of them all.
    for (const QLineF& line : shape.lines)
        painter.drawLine(line);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    for (const QLineF& line : shape.hasArrows ? shape.lines : QList<QLineF>()) {
        const QPointF along = (line.p2() - line.p1()) / line.length() * (0.1 * shape.grain + width);
        const QPointF across = 0.8 * QPointF(-along.y(), along.x());
        const QPointF back = line.center() - 0.7 * along;
        painter.drawPolygon(QPolygonF({line.center() + 1.1 * along, back + across, back - across}));
    }
    for (const QPointF point : shape.points)
        painter.drawEllipse(point, dot, dot);
}

qreal callMargin(const MapShape& shape) {
    return std::max(0.48 * shape.grain, 7 * shape.unit);
}

void paintMapCall(QPainter& painter, const MapShape& shape, const Palette& palette) {
    const bool runs = shape.kind == MapShape::Kind::RunningCall;
    const float deep = std::min(0.05F + 0.055F * static_cast<float>(shape.level), 0.27F);
    const QColor wash = washOf(palette.accent, palette, runs ? deep + 0.08F : deep);
    const QColor edge = runs ? palette.accent : washOf(palette.accent, palette, deep + 0.35F);
    const qreal margin = callMargin(shape);
    const QPolygonF outline(shape.points);
    for (const auto& [colour, reach] :
         {std::pair{edge, margin + (runs ? 3 : 1.7) * shape.unit}, {wash, margin}}) {
        // A call that can move nothing has one point, of which a pen draws no line.
        paintMapDot(painter, outline.first(), reach, colour);
        painter.setPen(mapPen(colour, 2 * reach));
        for (qsizetype turn = 1; turn < outline.size(); ++turn)
            painter.drawLine(outline[turn - 1], outline[turn]);
    }
    // The strokes hide its edge.
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    if (outline.isClosed())
        painter.drawPolygon(outline);
    painter.restore();
}

void paintMapRing(QPainter& painter, QPointF centre, qreal radius, const QColor& colour,
                  qreal unit) {
    painter.setPen(mapPen(colour, 4 * unit));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, radius, radius);
}

void paintMapFlag(QPainter& painter, const MapShape& shape, const Palette& palette) {
    const QPointF foot = shape.points.first();
    const qreal height = kMapFlagHeight * shape.unit;
    const QPointF top = foot - QPointF(0, height - 3 * shape.unit);
    const QPolygonF cloth(
        {top, top + QPointF(0.62, 0.22) * height, top + QPointF(0, 0.44) * height});
    // A rim keeps it clear of the lines behind it.
    for (const auto& [colour, rim] : {std::pair{palette.card, 2 * shape.unit}, {palette.good, 0}}) {
        paintMapDot(painter, foot, 0.75 * markRadius(shape) + rim, colour);
        painter.setPen(mapPen(colour, 3.5 * shape.unit + 2 * rim));
        painter.drawLine(foot, top);
        painter.drawPolygon(cloth);
    }
}

void paintMapTower(QPainter& painter, const MapShape& shape, const Palette& palette) {
    const QRectF box(shape.points.first(), shape.points.last());
    const qreal cut = 0.58 * box.width();
    const TreeFace face{.pile = shape.hasTwins ? TreeFace::Pile::Pairs : TreeFace::Pile::Discs,
                        .largest = shape.level};
    paintPile(painter, {box.topLeft(), QSizeF(cut, box.height())}, face, palette);
    paintText(painter, box.adjusted(cut, 0, 0, 0), shape.text, {shape.grain, true, palette.ink});
}

} // namespace

QRectF MapShape::bounds() const {
    QPolygonF all(points);
    for (const QLineF& line : lines)
        all << line.p1() << line.p2();
    const qreal margin = kind == Kind::Words || kind == Kind::Tower ? 4 * unit
                         : kind == Kind::Goal                       ? (kMapFlagHeight + 2) * unit
                                              : std::max(0.5 * grain, 12 * unit) + 10 * unit;
    return all.boundingRect().adjusted(-margin, -margin, margin, margin);
}

void paintMapShape(QPainter& painter, const MapShape& shape, const Palette& palette) {
    using enum MapShape::Kind;
    const qreal unit = shape.unit;
    const qreal grain = shape.grain;
    const qreal thin = std::max({0.045 * grain, 1.2 * unit, 1.0});
    const qreal dot = std::max(0.13 * grain, 1.9 * unit);
    const qreal radius = markRadius(shape);
    switch (shape.kind) {
    case WaitingCall:
    case RunningCall: paintMapCall(painter, shape, palette); break;
    case Way:
        paintMapLines(painter, shape, washOf(palette.good, palette, 0.4F),
                      std::max(0.5 * grain, 9 * unit));
        break;
    case Web: paintMapLines(painter, shape, palette.strongLine, thin, dot); break;
    case Exits:
        painter.setPen(QPen(palette.strongLine, 3 * unit, Qt::DotLine, Qt::RoundCap));
        painter.drawLines(shape.lines);
        break;
    case Ahead:
        paintMapLines(painter, shape, palette.spare, std::max(0.08 * grain, 2.2 * unit));
        break;
    case Path:
        paintMapLines(painter, shape, palette.accent, std::max(0.14 * grain, 3.6 * unit),
                      1.15 * dot);
        break;
    case Tower: paintMapTower(painter, shape, palette); break;
    case Words:
        paintText(painter, {shape.points.first(), shape.points.last()}, shape.text,
                  {grain, false, palette.muted}, Qt::AlignLeft);
        break;
    case Start:
        paintMapRing(painter, shape.points.first(), radius + 3 * unit, palette.source, unit);
        break;
    case Goal: paintMapFlag(painter, shape, palette); break;
    case Picked:
        paintMapRing(painter, shape.points.first(), radius + 7 * unit, palette.ink, unit);
        break;
    case Here:
        paintMapDot(painter, shape.points.first(), radius + 1.5 * unit, palette.card);
        paintMapDot(painter, shape.points.first(), radius - unit, palette.accent);
        paintMapDot(painter, shape.points.first(), 0.32 * radius, palette.card);
        break;
    }
}

} // namespace hanoi
