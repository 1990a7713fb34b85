#include "paint/ring_painter.h"

#include "paint/ring_part_painter.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace hanoi {
namespace {

QRectF grown(const QRectF& rect, qreal by) {
    return rect.adjusted(-by, -by, by, by);
}

class MarkPainter {
public:
    MarkPainter(QPainter& painter, const RingLayout& layout, const RingMarks& marks,
                const RingColours& colours, const QFont& font)
        : painter_(painter), layout_(layout), marks_(marks), colours_(colours), font_(font) {
        font_.setBold(true);
    }

    std::optional<QColor> markColour(int ring) const;
    void bands(const std::vector<RingLabel>& labels);
    void bit(const RingLabel& label);
    void label(const RingLabel& label);

private:
    enum class Badge { Cross, Padlock, Up, Down };

    void number(const RingLabel& label);
    void badge(Badge badge, QPointF centre, qreal radius, const QColor& colour);
    void text(const QRectF& box, qreal size, int value, const QColor& colour);

    QPainter& painter_;
    const RingLayout& layout_;
    const RingMarks& marks_;
    const RingColours& colours_;
    QFont font_;
};

std::optional<QColor> MarkPainter::markColour(int ring) const {
    if (marks_.refused & bitOf(ring))
        return colours_.refused;
    if (marks_.blocking & bitOf(ring))
        return colours_.blocking;
    if (marks_.current & bitOf(ring))
        return colours_.current;
    return std::nullopt;
}

// One band for each run of neighbours in a row.
void MarkPainter::bands(const std::vector<RingLabel>& labels) {
    const int rings = static_cast<int>(labels.size());
    const auto columnOf = [&](int ring) {
        return ring <= rings && (marks_.responsible & bitOf(ring)) ? labels[ring - 1].column
                                                                   : QRectF();
    };
    QRectF run;
    for (int ring = 1; ring <= rings; ++ring) {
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

void MarkPainter::bit(const RingLabel& label) {
    if (marks_.bits) {
        text(label.bit, label.bit.height() * 0.9, label.on ? 1 : 0,
             markColour(label.ring).value_or(colours_.quietInk));
    }
}

void MarkPainter::label(const RingLabel& label) {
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

void MarkPainter::number(const RingLabel& label) {
    const bool bead = layout_.view() == RingView::Beads;
    const bool shown = marks_.numbers && (bead || layout_.use() == RingUse::Board);
    const qreal side = label.number.height();
    const QRectF box = grown(label.number, -side * 0.03);
    const std::optional<QColor> mark = markColour(label.ring);
    if (!shown && !bead && !mark)
        return;
    const bool square = (marks_.refused | marks_.blocking) & bitOf(label.ring);
    const auto tag = [&](const QColor& fill, qreal margin) {
        const qreal radius = side * ((square ? 0.1 : 0.47) + margin);
        painter_.setBrush(fill);
        painter_.drawRoundedRect(grown(box, side * margin), radius, radius);
    };
    const QColor colour = colours_.ring(label.ring);
    const bool hollow = bead && !label.on;
    painter_.setPen(Qt::NoPen);
    if (mark)
        tag(*mark, 0.14);
    tag(mark ? colours_.paper : bead ? colours_.edgeOf(colour) : colours_.woodEdge, 0.03);
    tag(hollow ? colours_.paper : colour, -0.025);
    if (shown) {
        text(box, side * (label.ring < 10 ? 0.76 : 0.6), label.ring,
             hollow ? colours_.ink : colours_.ringInk);
    }
}

void MarkPainter::badge(Badge badge, QPointF centre, qreal radius, const QColor& colour) {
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
void MarkPainter::text(const QRectF& box, qreal size, int value, const QColor& colour) {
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
    MarkPainter marker(painter, layout, marks, colours, font);
    marker.bands(scene.labels);
    // A clip alone saves little, since most of the cost is in tracing outlines.
    const QRectF clip = painter.clipBoundingRect();
    const auto shows = [&](const QRectF& reach) {
        return !painter.hasClipping() || clip.intersects(reach);
    };
    for (const RingPart& part : scene.parts) {
        if (shows(part.reach()))
            paintRingPart(painter, part, colours, marker.markColour(part.ring));
    }
    for (const RingLabel& label : scene.labels) {
        if (shows(label.reach())) {
            marker.bit(label);
            marker.label(label);
        }
    }
    painter.restore();
}

} // namespace hanoi
