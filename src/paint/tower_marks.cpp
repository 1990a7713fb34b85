#include "paint/tower_marks.h"

#include "paint/lettering.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace hanoi {
namespace {

void strokeRound(QPainter& painter, const QPainterPath& path, const QColor& colour, qreal width) {
    painter.strokePath(path, QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

// `heading` is in degrees, anticlockwise from the right.
void fillArrowHead(QPainter& painter, QPointF tip, qreal heading, qreal length,
                   const QColor& colour) {
    QPainterPath head(tip);
    head.lineTo(tip + QLineF::fromPolar(length, heading + 150).p2());
    head.lineTo(tip + QLineF::fromPolar(length * 0.72, heading + 180).p2());
    head.lineTo(tip + QLineF::fromPolar(length, heading - 150).p2());
    head.closeSubpath();
    painter.fillPath(head, colour);
}

void straightArrow(QPainter& painter, const QLineF& way, qreal head, const QColor& colour) {
    QPainterPath shaft(way.p1());
    shaft.lineTo(way.pointAt(1 - head * 0.6 / way.length()));
    strokeRound(painter, shaft, colour, head * 0.26);
    fillArrowHead(painter, way.p2(), way.angle(), head, colour);
}

} // namespace

void paintHalo(QPainter& painter, const TowerLayout& layout, const QRectF& box, Halo halo,
               Scheme scheme) {
    const Palette& palette = paletteOf(scheme);
    // It must not hide the number of the disc below.
    const qreal reach = std::clamp(box.height() * 0.17, layout.margin() * 0.5, layout.margin());
    const QColor colour = halo == Halo::Refused ? palette.warning : palette.accent;
    if (halo == Halo::Marked) {
        painter.fillPath(discOutline(layout, box, std::max(1.5, reach * 0.72)), colour);
        return;
    }
    painter.fillPath(discOutline(layout, box, reach), colour);
    painter.fillPath(discOutline(layout, box, reach * 0.36), palette.card);
}

void paintGhost(QPainter& painter, const TowerLayout& layout, const QRectF& box,
                const DiscLook& look, bool isTop, Scheme scheme) {
    const Palette& palette = paletteOf(scheme);
    const qreal sag = layout.bulge(box.width());
    const qreal line = std::clamp(box.height() * 0.06, 1.0, 2 * layout.lineWidth());
    const QPainterPath outline = discOutline(layout, box);
    painter.fillPath(outline, blended(palette.page, look.colour, 0.25));
    const QPen dashes(palette.accent, line, Qt::DashLine, Qt::FlatCap);
    painter.strokePath(outline, dashes);
    const QRectF face(box.left(), box.top() - sag, box.width(), 2 * sag);
    QPainterPath rim;
    rim.arcMoveTo(face, 180);
    rim.arcTo(face, 180, 180);
    if (isTop || box.height() > 6 * line)
        painter.strokePath(rim, dashes);
    // The rod stands in front of its middle.
    if (look.number != 0)
        paintText(painter, box.adjusted(0, 0.8 * sag, -box.width() * 0.55, 0.8 * sag),
                  QString::number(look.number),
                  {std::round(box.height() * 0.55), true, palette.accent});
}

QRectF reversalBadge(const TowerLayout& layout, const QRectF& box) {
    const qreal radius = std::clamp(box.height() * 0.55, layout.margin(), layout.margin() * 2.8);
    const qreal x = std::min(box.width() / 2 + radius * 0.3, layout.column(0).width() / 2 - radius);
    return {box.center().x() + x - radius, box.bottom() - radius, 2 * radius, 2 * radius};
}

void paintReversal(QPainter& painter, const QRectF& badge, Scheme scheme) {
    const Palette& palette = paletteOf(scheme);
    const qreal radius = badge.width() / 2;
    const QPointF centre = badge.center();
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette.card);
    painter.drawEllipse(badge);
    painter.setBrush(palette.warning);
    painter.drawEllipse(centre, radius * 0.88, radius * 0.88);
    for (const qreal hand : {-radius, radius}) {
        straightArrow(painter,
                      {centre + QPointF(0.3, -0.45) * hand, centre + QPointF(0.3, 0.6) * hand},
                      radius * 0.58, palette.card);
    }
}

void paintRoute(QPainter& painter, const TowerLayout& layout, int from, int to,
                const QColor& colour) {
    const QRectF room = layout.route(from, to);
    const qreal head = std::min(layout.margin() * 3.4, room.height() * 0.42);
    const qreal width = head * 0.22;
    const QPointF start(layout.rod(from).center().x(), room.bottom() - head * 0.5);
    const QPointF tip(layout.rod(to).center().x(), room.bottom() - head * 0.5);
    const qreal lean = (tip.x() - start.x()) * 0.2;
    // A cubic rises three quarters of the way to its handles.
    const qreal handles = tip.y() - (room.height() - head * 0.9) * 1.25;
    const QLineF descent({tip.x() - lean, handles}, tip);
    QPainterPath path(start);
    path.cubicTo({start.x() + lean, handles}, descent.p1(),
                 descent.pointAt(1 - head * 0.65 / descent.length()));
    strokeRound(painter, path, colour, width);
    fillArrowHead(painter, tip, QLineF(path.pointAtPercent(0.98), tip).angle(), head, colour);
}

QRectF namePlate(const TowerLayout& layout, int peg, Traffic traffic) {
    const QRectF front = layout.plankFront();
    // The way back from the last peg to the first runs under the names.
    const qreal side = std::round(front.height() * (traffic == Traffic::Cyclic ? 0.76 : 0.92));
    return {layout.rod(peg).center().x() - side / 2, front.top() + front.height() * 0.05, side,
            side};
}

void paintTrafficSigns(QPainter& painter, const TowerLayout& layout, Traffic traffic,
                       const ToyFinish& finish) {
    if (traffic == Traffic::Free)
        return;
    const QColor ink = finish.plankInk();
    const QRectF first = namePlate(layout, 0, traffic);
    const qreal pitch = layout.column(0).width();
    const qreal y = first.center().y();
    const qreal head = std::min(std::max(first.height() * 0.42, 7.0), pitch * 0.2);
    const qreal reach = std::max(head, (pitch - first.width()) * 0.3);
    const int last = layout.pegCount() - 1;
    for (int peg = 0; peg < last; ++peg) {
        const qreal x = layout.column(peg).right();
        const bool returns = allowsHop(traffic, peg + 1, peg);
        straightArrow(painter, {returns ? x : x - reach, y, x + reach, y}, head, ink);
        if (returns)
            straightArrow(painter, {x, y, x - reach, y}, head, ink);
    }
    if (!allowsHop(traffic, last, 0))
        return;
    const QRectF front = layout.plankFront();
    const qreal lane = front.bottom() - front.height() * 0.18;
    const qreal bend = (lane - y) * 0.7;
    const qreal right = namePlate(layout, last, traffic).right() + head * 0.3;
    const qreal left = first.left() - head * 0.2;
    QPainterPath back({right, y});
    back.lineTo(right + head, y);
    back.cubicTo(right + head + bend, y, right + head + bend, lane, right + head, lane);
    back.lineTo(left - head * 1.2, lane);
    back.cubicTo(left - head * 1.2 - bend, lane, left - head * 1.2 - bend, y, left - head * 1.2, y);
    back.lineTo(left - head * 0.6, y);
    strokeRound(painter, back, ink, head * 0.24);
    fillArrowHead(painter, {left, y}, 0, head, ink);
}

} // namespace hanoi
