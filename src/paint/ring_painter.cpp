#include "paint/ring_painter.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace hanoi {
namespace {

QColor mixed(const QColor& from, const QColor& to, float part) {
    return QColor::fromRgbF(from.redF() + (to.redF() - from.redF()) * part,
                            from.greenF() + (to.greenF() - from.greenF()) * part,
                            from.blueF() + (to.blueF() - from.blueF()) * part);
}

QColor edgeOf(const QColor& colour) {
    return colour.darker(215);
}

QColor shineOf(const QColor& colour) {
    return mixed(colour, Qt::white, 0.6F);
}

QRectF grown(const QRectF& rect, qreal by) {
    return rect.adjusted(-by, -by, by, by);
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

class RingPainter {
public:
    RingPainter(QPainter& painter, const RingLayout& layout, const RingMarks& marks,
                const RingColours& colours, const QFont& font)
        : painter_(painter), layout_(layout), marks_(marks), colours_(colours), font_(font) {
        font_.setBold(true);
    }

    void bands();
    void bit(const RingLabel& label);
    void part(const RingPart& part);
    void label(const RingLabel& label);

private:
    enum class Badge { Cross, Padlock, Up, Down };

    std::optional<QColor> markColour(int ring) const;
    void wire(const RingPart& part, const QColor& colour);
    void knob(const RingPart& part);
    void grip(const RingPart& part, const QColor& colour, qreal rounding);
    void number(const RingLabel& label);
    void badge(Badge badge, QPointF centre, qreal radius, const QColor& colour);
    void text(const QRectF& box, qreal size, int value, const QColor& colour);

    QPainter& painter_;
    const RingLayout& layout_;
    const RingMarks& marks_;
    const RingColours& colours_;
    QFont font_;
};

std::optional<QColor> RingPainter::markColour(int ring) const {
    if (marks_.refused & bitOf(ring))
        return colours_.refused;
    if (marks_.blocking & bitOf(ring))
        return colours_.blocking;
    if (marks_.current & bitOf(ring))
        return colours_.current;
    return std::nullopt;
}

// One band for each run of neighbours in a row.
void RingPainter::bands() {
    const auto columnOf = [&](int ring) {
        return ring <= kMaxSize && (marks_.responsible & bitOf(ring)) ? layout_.column(ring)
                                                                      : QRectF();
    };
    QRectF run;
    for (int ring = 1; ring <= kMaxSize; ++ring) {
        const QRectF column = columnOf(ring);
        const QRectF next = columnOf(ring + 1);
        run |= column;
        if (column.isEmpty() || (!next.isEmpty() && next.top() < column.center().y()))
            continue;
        const qreal line = column.width() * 0.025;
        painter_.setPen(QPen(colours_.bandEdge, line));
        painter_.setBrush(colours_.band);
        painter_.drawRoundedRect(run.adjusted(0, line, 0, -line), column.width() / 5,
                                 column.width() / 5);
        run = {};
    }
}

void RingPainter::part(const RingPart& part) {
    using enum RingPart::Kind;
    switch (part.kind) {
    case Arc: return wire(part, markColour(part.ring).value_or(colours_.ring));
    case Rail: return wire(part, colours_.steel);
    case Post: return wire(part, markColour(part.ring).value_or(colours_.steel.darker(120)));
    case Knob: return knob(part);
    case Handle: return grip(part, colours_.wood, 0.45);
    case Ferrule: return grip(part, colours_.steel, 0.1);
    case PlateTop:
    case PlateSide:
        painter_.setPen(
            QPen(edgeOf(colours_.wood), part.width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        painter_.setBrush(part.kind == PlateTop ? colours_.wood.lighter(155) : colours_.wood);
        return painter_.drawConvexPolygon(part.points.data(), static_cast<int>(part.points.size()));
    }
}

// Edge, body and shine. Each reaches a little further than the last, which hides the joints
// between the arcs of a ring.
void RingPainter::wire(const RingPart& part, const QColor& colour) {
    const qreal overlap = std::min(part.width * 0.15, 0.8);
    const auto coat = [&](int number, const QColor& paint, qreal width, qreal rise) {
        painter_.setBrush(paint);
        painter_.drawPolygon(ribbon(part.points, width * part.width, number * overlap)
                                 .translated(0, -rise * part.width),
                             Qt::WindingFill);
    };
    painter_.setPen(Qt::NoPen);
    coat(1, edgeOf(colour), 1, 0);
    coat(2, colour, 0.7, 0);
    if (part.kind != RingPart::Kind::Post && part.width >= 5)
        coat(3, shineOf(colour), 0.22, 0.12);
}

void RingPainter::knob(const RingPart& part) {
    const QColor colour = markColour(part.ring).value_or(colours_.steel);
    const QPointF centre = part.points.front();
    const auto disc = [&](const QColor& fill, qreal rise, qreal radius) {
        painter_.setBrush(fill);
        painter_.drawEllipse(centre - QPointF(0, rise * part.width), radius * part.width,
                             radius * part.width);
    };
    painter_.setPen(Qt::NoPen);
    disc(edgeOf(colour), 0, 0.5);
    disc(colour, 0, 0.4);
    disc(shineOf(colour), 0.12, 0.16);
}

void RingPainter::grip(const RingPart& part, const QColor& colour, qreal rounding) {
    const QPointF half(0, part.width / 2);
    const QRectF box = QRectF(part.points.front() - half, part.points.back() + half).normalized();
    QLinearGradient shading(box.topLeft(), box.bottomLeft());
    shading.setStops({{0, colour}, {0.28, colour.lighter(160)}, {1, colour.darker(135)}});
    painter_.setPen(QPen(edgeOf(colour), part.width * 0.04));
    painter_.setBrush(shading);
    painter_.drawRoundedRect(box, part.width * rounding, part.width * rounding);
}

void RingPainter::bit(const RingLabel& label) {
    if (marks_.bits) {
        text(label.bit, label.bit.height() * 0.9, label.on ? 1 : 0,
             markColour(label.ring).value_or(colours_.quietInk));
    }
}

void RingPainter::label(const RingLabel& label) {
    const std::uint64_t mask = bitOf(label.ring);
    number(label);

    // On a bead the badge takes the place that the bead has left free.
    const qreal side = label.number.height();
    const bool below = layout_.view() == RingView::Beads && label.on;
    const QPointF centre = label.number.center() + QPointF(0, side * (below ? 0.8 : -0.8));
    if (marks_.refused & mask)
        badge(Badge::Cross, centre, side * 0.32, colours_.refused);
    else if (marks_.blocking & mask)
        badge(Badge::Padlock, centre, side * 0.32, colours_.blocking);
    else if (marks_.movable & mask)
        badge(label.on ? Badge::Down : Badge::Up, centre, side * 0.32, colours_.movable);
}

void RingPainter::number(const RingLabel& label) {
    const bool bead = layout_.view() == RingView::Beads;
    const bool shown = marks_.numbers && (bead || layout_.use() == RingUse::Board);
    const qreal side = label.number.height();
    const QRectF box = grown(label.number, -side * 0.03);
    QColor ink = colours_.woodInk;
    if (const std::optional<QColor> mark = markColour(label.ring)) {
        const bool square = (marks_.refused | marks_.blocking) & bitOf(label.ring);
        const qreal radius = side * (square ? 0.14 : 0.5);
        // The second rim tells a marked bead from a plain one.
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(*mark);
        painter_.drawRoundedRect(grown(box, side * 0.1), radius * 1.3, radius * 1.3);
        painter_.setPen(QPen(colours_.paper, side * 0.05));
        painter_.drawRoundedRect(grown(box, side * 0.02), radius, radius);
        ink = colours_.paper;
    } else if (bead) {
        painter_.setPen(QPen(label.on ? edgeOf(colours_.ring) : colours_.quietInk, side * 0.05));
        painter_.setBrush(label.on ? colours_.ring : colours_.paper);
        painter_.drawEllipse(box);
        ink = label.on ? colours_.ringInk : colours_.ink;
    }
    if (shown)
        text(box, side * (label.ring < 10 ? 0.76 : 0.6), label.ring, ink);
}

void RingPainter::badge(Badge badge, QPointF centre, qreal radius, const QColor& colour) {
    painter_.save();
    painter_.translate(centre);
    painter_.scale(radius, badge == Badge::Up ? -radius : radius);
    painter_.setPen(QPen(colours_.paper, 0.14));
    painter_.setBrush(colour);
    painter_.drawEllipse(QPointF(), 1.0, 1.0);
    painter_.setPen(
        QPen(colours_.paper, badge == Badge::Padlock ? 0.16 : 0.24, Qt::SolidLine, Qt::RoundCap));
    if (badge == Badge::Cross) {
        painter_.drawLine(QLineF(-0.36, -0.36, 0.36, 0.36));
        painter_.drawLine(QLineF(-0.36, 0.36, 0.36, -0.36));
    } else if (badge == Badge::Padlock) {
        painter_.drawRoundedRect(QRectF(-0.26, -0.56, 0.52, 0.8), 0.26, 0.26);
        painter_.fillRect(QRectF(-0.46, -0.12, 0.92, 0.66), colours_.paper);
    } else {
        for (const QPointF from : {QPointF(0, -0.5), QPointF(-0.42, 0.08), QPointF(0.42, 0.08)})
            painter_.drawLine(from, QPointF(0, 0.5));
    }
    painter_.restore();
}

// Centred on the digits themselves, since a Chinese font's line has much room above them.
void RingPainter::text(const QRectF& box, qreal size, int value, const QColor& colour) {
    if (size < 6)
        return;
    font_.setPixelSize(qRound(size));
    painter_.setFont(font_);
    painter_.setPen(colour);
    const QString digits = QString::number(value);
    const QFontMetricsF metrics(font_, painter_.device());
    painter_.drawText(box.center() + QPointF(-metrics.horizontalAdvance(digits) / 2, size * 0.365),
                      digits);
}

} // namespace

void paintRings(QPainter& painter, const RingLayout& layout, const RingScene& scene,
                const RingMarks& marks, const RingColours& colours, const QFont& font) {
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    RingPainter rings(painter, layout, marks, colours, font);
    rings.bands();
    // A lifted ring passes in front of the bits.
    for (const RingLabel& label : scene.labels)
        rings.bit(label);
    for (const RingPart& part : scene.parts)
        rings.part(part);
    for (const RingLabel& label : scene.labels)
        rings.label(label);
    painter.restore();
}

} // namespace hanoi
