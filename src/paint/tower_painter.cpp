#include "paint/tower_painter.h"

#include "paint/lettering.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace hanoi {
namespace {

constexpr qreal kSmallestNumberedDisc = 10;

// The size of the pegs' names, by which the arrows and the outlines are also measured.
qreal nameSize(const TowerLayout& layout) {
    return std::clamp(layout.column(0).width() * 0.14, 17.0, 40.0);
}

qreal cornerOf(const QRectF& disc) {
    return std::min(disc.height() * 0.42, disc.width() / 2);
}

class TowerPainter {
public:
    TowerPainter(QPainter& painter, const TowerLayout& layout, const Palette& palette)
        : painter_(painter), layout_(layout), palette_(palette), unit_(nameSize(layout)) {}

    void stand(const Wording& wording, int pegs) {
        for (int peg = 0; peg < pegs; ++peg) {
            fill(layout_.rod(peg), layout_.rod(peg).width() / 2, palette_.rod);
            const QRectF column = layout_.column(peg);
            paintText(painter_, {column.left(), column.bottom(), column.width(), 1.6 * unit_},
                      wording.peg(peg), {unit_, true, palette_.ink});
        }
        fill(layout_.base(), layout_.base().height() / 2, palette_.base);
    }

    void trafficSigns(const Rules& rules, Traffic traffic) {
        const qreal y = layout_.base().bottom() + 0.8 * unit_;
        const int last = rules.placeCount() - 1;
        for (int peg = 0; peg < last; ++peg) {
            const QPointF middle(layout_.column(peg).right(), y);
            const QPointF reach(0.7 * unit_, 0);
            QPainterPath line(middle - reach);
            line.lineTo(middle + reach);
            arrow(line, palette_.good);
            if (rules.allows(peg + 1, peg))
                arrow(line.toReversed(), palette_.good);
        }
        if (traffic != Traffic::Cyclic)
            return;
        QPainterPath back({centreOf(last), y + 0.75 * unit_});
        back.lineTo(centreOf(last), y + 1.4 * unit_);
        back.lineTo(centreOf(0), y + 1.4 * unit_);
        back.lineTo(centreOf(0), y + 0.75 * unit_);
        arrow(back, palette_.good);
    }

    void route(Move move, const QRectF& vacated) {
        const qreal y = layout_.rod(0).top() - 0.25 * unit_;
        const qreal lean = (move.to > move.from ? 1 : -1) * 0.9 * unit_;
        QPainterPath path({centreOf(move.from), y});
        path.cubicTo({centreOf(move.from) + lean, y - 1.2 * unit_},
                     {centreOf(move.to) - lean, y - 1.2 * unit_}, {centreOf(move.to), y});
        arrow(path, palette_.accent);
        painter_.setPen(
            QPen(palette_.muted, std::min(vacated.height() * 0.2, unit_ * 0.06), Qt::DashLine));
        painter_.drawRoundedRect(vacated, cornerOf(vacated), cornerOf(vacated));
    }

    void disc(const QRectF& box, int number, const QColor& colour, bool striped, bool lit) {
        const qreal line =
            std::min(box.height() * (lit ? 0.25 : 0.12), unit_ * (lit ? 0.15 : 0.055));
        const QRectF face = box.adjusted(line / 2, line / 2, -line / 2, -line / 2);
        painter_.setPen(QPen(lit ? palette_.accent.darker(130) : colour.darker(190), line));
        painter_.setBrush(colour);
        painter_.drawRoundedRect(face, cornerOf(face), cornerOf(face));
        if (box.height() > 36) {
            const qreal shine = box.height() * 0.1;
            fill({box.left() + cornerOf(box), box.top() + box.height() * 0.14,
                  box.width() - 2 * cornerOf(box), shine},
                 shine / 2, colour.lighter(118));
        }
        for (const qreal along : {0.13, 0.24, 0.76, 0.87}) {
            const qreal width = box.width() * 0.055;
            if (striped) {
                fill({box.left() + box.width() * along - width / 2, box.top() + box.height() * 0.16,
                      width, box.height() * 0.68},
                     width / 3, colour.darker(230));
            }
        }
        if (box.height() >= kSmallestNumberedDisc) {
            paintText(painter_, box, QString::number(number),
                      {box.height() * (box.height() < 26 ? 0.78 : 0.62), true, palette_.discInk});
        }
    }

private:
    qreal centreOf(int peg) const { return layout_.column(peg).center().x(); }

    void fill(const QRectF& box, qreal corner, const QColor& colour) {
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(colour);
        painter_.drawRoundedRect(box, corner, corner);
    }

    void arrow(QPainterPath path, const QColor& colour) {
        const QPointF tip = path.currentPosition();
        const qreal backwards = path.angleAtPercent(0.97) + 180;
        path.moveTo(tip + QLineF::fromPolar(0.42 * unit_, backwards - 32).p2());
        path.lineTo(tip);
        path.lineTo(tip + QLineF::fromPolar(0.42 * unit_, backwards + 32).p2());
        painter_.setPen(QPen(colour, unit_ * 0.1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawPath(path);
    }

    QPainter& painter_;
    const TowerLayout& layout_;
    const Palette& palette_;
    qreal unit_;
};

} // namespace

QRectF towerBounds(const TowerLayout& layout, Traffic traffic, bool withMove) {
    const qreal unit = nameSize(layout);
    return {QPointF(0, layout.rod(0).top() - (withMove ? 1.3 * unit : 0)),
            layout.base().bottomRight() +
                QPointF(0, (traffic == Traffic::Cyclic ? 2.4 : 1.5) * unit)};
}

void paintTowers(QPainter& painter, const TowerLayout& layout, const Wording& wording,
                 const Rules& rules, const Position& position, std::optional<Move> move,
                 const Palette& palette) {
    painter.save();
    TowerPainter towers(painter, layout, palette);
    towers.stand(wording, rules.placeCount());
    if (const Traffic traffic = wording.variant().puzzle->traffic; traffic != Traffic::Free)
        towers.trafficSigns(rules, traffic);
    if (move) {
        const int level = static_cast<int>(discsOn(position, move->from).size());
        towers.route(*move, layout.resting(move->piece, move->from, level));
    }
    const std::vector<QRectF> boxes = layout.discs(position);
    const bool twins = wording.hasTwins();
    for (int disc = position.pieceCount(); disc >= 1; --disc) {
        towers.disc(boxes[disc - 1], disc, discColour(twins ? pairOf(disc) : disc),
                    twins && disc % 2 == 0, move && move->piece == disc);
    }
    painter.restore();
}

} // namespace hanoi
