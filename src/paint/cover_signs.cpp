#include "paint/cover_signs.h"

#include "paint/tower_toy.h"

#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>

namespace hanoi {
namespace {

QPen feltTip(const QColor& colour, qreal width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void fillDot(QPainter& painter, QPointF centre, qreal radius, const QColor& colour) {
    QPainterPath dot;
    dot.addEllipse(centre, radius, radius);
    painter.fillPath(dot, colour);
}

void fillRounded(QPainter& painter, const QRectF& box, qreal corner, const QColor& colour) {
    QPainterPath tile;
    tile.addRoundedRect(box, corner, corner);
    painter.fillPath(tile, colour);
}

void paintBit(QPainter& painter, QPointF centre, qreal height, bool one, const QColor& colour) {
    QPainterPath digit;
    if (one) {
        digit.moveTo(centre + QPointF(-0.2, -0.3) * height);
        digit.lineTo(centre + QPointF(0.06, -0.5) * height);
        digit.lineTo(centre + QPointF(0.06, 0.5) * height);
    } else {
        digit.addEllipse(centre, height * 0.3, height * 0.5);
    }
    painter.strokePath(digit, feltTip(colour, height * 0.22));
}

} // namespace

void paintSparkle(QPainter& painter, QPointF centre, qreal radius, const QColor& colour) {
    QPainterPath star(centre - QPointF(0, radius));
    for (const QPointF ray : {QPointF(0.8, 0), QPointF(0, 1), QPointF(-0.8, 0), QPointF(0, -1)})
        star.quadTo(centre, centre + ray * radius);
    painter.fillPath(star, colour);
}

void paintQuestionMark(QPainter& painter, QPointF centre, qreal height, const QColor& colour) {
    const auto at = [&](qreal x, qreal y) { return centre + QPointF(x, y) * height; };
    QPainterPath hook(at(-0.21, -0.23));
    hook.cubicTo(at(-0.18, -0.48), at(0.22, -0.48), at(0.22, -0.21));
    hook.cubicTo(at(0.22, -0.04), at(0, -0.06), at(0, 0.12));
    painter.strokePath(hook, feltTip(colour, height * 0.15));
    fillDot(painter, at(0, 0.38), height * 0.1, colour);
}

void paintBranch(QPainter& painter, QPointF from, QPointF to, qreal width, Scheme scheme) {
    const qreal middle = (from.y() + to.y()) / 2;
    QPainterPath branch(from);
    branch.cubicTo({from.x(), middle}, {to.x(), middle}, to);
    painter.strokePath(branch,
                       QPen(paletteOf(scheme).strongLine, width, Qt::SolidLine, Qt::FlatCap));
}

void paintTreeOfDots(QPainter& painter, QSizeF size, int levels, Scheme scheme) {
    const qreal smallest = std::min(size.width() / (1 << levels) * 0.8, size.height() * 0.075);
    const qreal largest = std::max(smallest, size.height() * 0.11);
    const qreal step = (size.height() - largest - smallest) / (levels - 1);
    const ToyFinish finish{scheme};
    for (int level = 0; level < levels; ++level) {
        const qreal pitch = size.width() / (1 << level);
        const qreal radius = std::lerp(largest, smallest, level / (levels - 1.0));
        const QColor colour = discColour(levels - level);
        for (int call = 0; call < 1 << level; ++call) {
            const QPointF centre((call + 0.5) * pitch, largest + level * step);
            if (level + 1 < levels) {
                painter.setPen(QPen(paletteOf(scheme).strongLine, std::max(1.5, radius * 0.2),
                                    Qt::SolidLine, Qt::FlatCap));
                painter.drawLine(centre, centre + QPointF(-pitch / 4, step));
                painter.drawLine(centre, centre + QPointF(pitch / 4, step));
            }
            fillDot(painter, centre, radius, finish.edgeOf(colour));
            fillDot(painter, centre, radius - std::max(1.0, radius * 0.07), colour);
            fillDot(painter, centre - QPointF(0.3, 0.34) * radius, radius * 0.28,
                    blended(colour, Qt::white, 0.55));
        }
    }
}

// Two neighbours in the Gray code, with the one bit that changes picked out.
void paintBits(QPainter& painter, QSizeF size, Scheme scheme) {
    constexpr int kBits = 4;
    constexpr std::array kCodes{0b1010U, 0b1110U};
    const Palette& palette = paletteOf(scheme);
    const QSizeF cell(size.width() / kBits, size.height() / 2);
    const qreal gap = cell.width() * 0.06;
    for (int row = 0; row < 2; ++row) {
        for (int column = 0; column < kBits; ++column) {
            const unsigned bit = 1U << (kBits - 1 - column);
            const bool one = (kCodes.at(row) & bit) != 0;
            const bool changes = ((kCodes[0] ^ kCodes[1]) & bit) != 0;
            const QRectF tile = QRectF({column * cell.width(), row * cell.height()}, cell)
                                    .adjusted(gap, gap, -gap, -gap);
            const QColor ground = changes ? discColour(3)
                                  : one   ? palette.accent
                                          : palette.accentSoft;
            fillRounded(painter, tile, 3.5 * gap, blended(ground, Qt::black, 0.22));
            fillRounded(painter, tile.adjusted(0, 0, 0, -gap), 3.5 * gap, ground);
            paintBit(painter, tile.center() - QPointF(0, gap / 2), tile.width() * 0.48, one,
                     changes ? palette.discInk
                     : one   ? palette.card
                             : palette.accent);
        }
    }
}

void paintFolder(QPainter& painter, QSizeF size, Scheme scheme) {
    const qreal unit = size.height();
    const auto box = [&](qreal left, qreal top, qreal right, qreal bottom) {
        return QRectF(QPointF(left, top) * unit, QPointF(right, bottom) * unit);
    };
    const QColor manila(0xf3c56b);
    const QColor back = blended(manila, QColor(0x96602f), 0.55);
    const qreal corner = unit * 0.07;
    fillRounded(painter, box(0.1, 0.07, 0.56, 0.4), corner, back);
    fillRounded(painter, box(0.1, 0.17, 1.2, 0.93), corner, back);
    fillRounded(painter, box(0.18, 0.24, 1.12, 0.6), corner / 2, QColor(0xfffaf0));
    fillRounded(painter, box(0.1, 0.33, 1.2, 0.91), corner, manila);
    const QPointF centre = QPointF(0.65, 0.62) * unit;
    fillDot(painter, centre, unit * 0.21, paletteOf(scheme).accent);
    painter.setPen(feltTip(paletteOf(scheme).card, unit * 0.055));
    for (const QPointF arm : {QPointF(0.1, 0), QPointF(0, 0.1)})
        painter.drawLine(centre - arm * unit, centre + arm * unit);
}

} // namespace hanoi
