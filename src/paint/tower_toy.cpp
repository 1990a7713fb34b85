#include "paint/tower_toy.h"

#include "paint/lettering.h"

#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>

namespace hanoi {
namespace {

// Shadows are warm, as they are on wood.
constexpr QColor kUmber(0x33, 0x17, 0x0c);
// How far the handles of a cubic reach when it draws a quarter of an ellipse.
constexpr qreal kQuarterArc = 0.5523;
// Below this height a disc is only a band of its colour.
constexpr qreal kThinDisc = 7;
// An opaque colour is filled several times faster than a gradient or a veil, so a face gets those
// finer touches only from this height, at which they begin to show.
constexpr qreal kFineFace = 44;

QColor inShade(const QColor& colour, qreal share) {
    return blended(colour, kUmber, share);
}

QColor inLight(const QColor& colour, qreal share) {
    return blended(colour, QColor(0xff, 0xfc, 0xf2), share);
}

QColor veil(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

// Half an ellipse from the path's end to `x`, at the same height.
void bowTo(QPainterPath& path, qreal x, qreal sag) {
    const QPointF from = path.currentPosition();
    const qreal middle = (from.x() + x) / 2;
    const qreal handle = (x - middle) * kQuarterArc;
    const qreal y = from.y();
    path.cubicTo(from.x(), y + sag * kQuarterArc, middle - handle, y + sag, middle, y + sag);
    path.cubicTo(middle + handle, y + sag, x, y + sag * kQuarterArc, x, y);
}

// Two upright sides, joined by bows that sag by these amounts.
QPainterPath bowedBox(const QRectF& box, qreal topSag, qreal bottomSag) {
    QPainterPath path(box.topLeft());
    bowTo(path, box.right(), topSag);
    path.lineTo(box.bottomRight());
    bowTo(path, box.left(), bottomSag);
    path.closeSubpath();
    return path;
}

QPainterPath levelCircle(QPointF centre, qreal across, qreal down) {
    QPainterPath path;
    path.addEllipse(centre, across, down);
    return path;
}

// Something round and upright, lit from the left.
QBrush turned(const QRectF& box, const QColor& colour, const ToyFinish& finish) {
    if (!finish.shaded)
        return colour;
    QLinearGradient light(box.topLeft(), box.topRight());
    light.setStops({{0, inShade(colour, 0.2)},
                    {0.09, colour},
                    {0.25, inLight(colour, 0.36)},
                    {0.44, colour},
                    {0.66, colour},
                    {1, inShade(colour, 0.32)}});
    return light;
}

QBrush fading(const QRectF& box, const QColor& top, const QColor& bottom, const ToyFinish& finish) {
    if (!finish.shaded || box.height() < kFineFace)
        return blended(top, bottom, 0.5);
    QLinearGradient light(box.topLeft(), box.bottomLeft());
    light.setStops({{0, top}, {1, bottom}});
    return light;
}

// The plank from its back edge down to `bottom`, made smaller all round by `inset`.
QPainterPath plankOutline(const TowerLayout& layout, qreal bottom, qreal corner, qreal inset) {
    const QRectF top = layout.plankTop().adjusted(inset, inset, -inset, 0);
    const qreal slant = layout.slant();
    const qreal ease = 0.2;
    QPainterPath path({top.left(), top.bottom()});
    path.lineTo(top.left() + slant * (1 - ease), top.top() + top.height() * ease);
    path.quadTo(top.left() + slant, top.top(), top.left() + slant * 1.4, top.top());
    path.lineTo(top.right() - slant * 1.4, top.top());
    path.quadTo(top.right() - slant, top.top(), top.right() - slant * (1 - ease),
                top.top() + top.height() * ease);
    path.lineTo(top.bottomRight());
    path.lineTo(top.right(), bottom - corner);
    path.quadTo(top.right(), bottom, top.right() - corner, bottom);
    path.lineTo(top.left() + corner, bottom);
    path.quadTo(top.left(), bottom, top.left(), bottom - corner);
    path.closeSubpath();
    return path;
}

// Long streaks that swell in the middle and come to a point at each end.
void paintGrain(QPainter& painter, const QRectF& face, const QColor& colour, qreal width) {
    struct Streak {
        qreal from, to, down, wave;
    };
    constexpr std::array<Streak, 8> kStreaks{{{0.02, 0.46, 0.14, 0.1},
                                              {0.52, 0.97, 0.18, -0.12},
                                              {0.18, 0.8, 0.34, 0.16},
                                              {0.0, 0.34, 0.52, -0.14},
                                              {0.58, 1.0, 0.5, 0.14},
                                              {0.24, 0.74, 0.66, -0.16},
                                              {0.01, 0.42, 0.85, 0.1},
                                              {0.5, 0.99, 0.83, -0.1}}};
    for (const Streak& streak : kStreaks) {
        const qreal y = face.top() + face.height() * streak.down;
        const qreal wave = face.height() * streak.wave;
        const auto x = [&](qreal share) {
            return face.left() + face.width() * std::lerp(streak.from, streak.to, share);
        };
        QPainterPath path({x(0), y});
        path.cubicTo(x(0.35), y - wave, x(0.6), y + wave, x(1), y);
        path.cubicTo(x(0.6), y + wave + width, x(0.35), y - wave + width, x(0), y);
        painter.fillPath(path, colour);
    }
}

void paintHole(QPainter& painter, const TowerLayout& layout, QPointF centre, const QColor& wood) {
    const qreal width = layout.rod(0).width() * 1.4;
    painter.fillPath(levelCircle(centre, width / 2, layout.bulge(width) * 1.25),
                     inShade(wood, 0.68));
}

// Upright bands round the side, which leave its middle to the number.
void paintStripes(QPainter& painter, const QRectF& side, qreal sag, const QBrush& brush) {
    constexpr std::array<std::pair<qreal, qreal>, 3> kBands{
        {{0.4, 0.56}, {0.68, 0.8}, {0.89, 0.96}}};
    const auto onRim = [&](qreal share, qreal y) {
        return QPointF(side.center().x() + share * side.width() / 2,
                       y + sag * std::sqrt(1 - share * share));
    };
    QPainterPath bands;
    for (const qreal hand : {-1.0, 1.0}) {
        for (const auto& [inner, outer] : kBands) {
            bands.moveTo(onRim(hand * inner, side.top()));
            bands.lineTo(onRim(hand * outer, side.top()));
            bands.lineTo(onRim(hand * outer, side.bottom()));
            bands.lineTo(onRim(hand * inner, side.bottom()));
            bands.closeSubpath();
        }
    }
    painter.fillPath(bands, brush);
}

void paintTopFace(QPainter& painter, const QRectF& side, qreal sag, qreal line,
                  const QColor& colour, const ToyFinish& finish) {
    const QPointF centre(side.center().x(), side.top());
    const qreal radius = side.width() / 2;
    const QRectF face(side.left(), side.top() - sag, side.width(), 2 * sag);
    // The rounded front edge catches the light.
    painter.fillPath(levelCircle(centre + QPointF(0, line), radius, sag), inLight(colour, 0.72));
    painter.fillPath(levelCircle(centre, radius, sag),
                     fading(face, inLight(colour, 0.2), inLight(colour, 0.46), finish));
    if (!finish.shaded || face.height() < kFineFace)
        return;
    // The marks of the lathe.
    for (const qreal share : {0.52, 0.8}) {
        QPainterPath groove = levelCircle(centre, radius * share, sag * share);
        groove.addEllipse(centre + QPointF(0, line * 0.3), radius * share - line,
                          sag * share - line * 0.5);
        painter.fillPath(groove, inLight(colour, 0.08));
    }
}

} // namespace

QColor ToyFinish::rod() const {
    return {0xd6a468};
}

QColor ToyFinish::plankTop() const {
    return {pale ? 0xfcefd8U : scheme == Scheme::Dark ? 0xc99a62U : 0xe9c48eU};
}

QColor ToyFinish::plankFront() const {
    return {scheme == Scheme::HighContrast ? 0x5a3414U
            : scheme == Scheme::Dark       ? 0x80512aU
                                           : 0x96602fU};
}

QColor ToyFinish::plankInk() const {
    return {0xfffaf0};
}

QColor ToyFinish::edgeOf(const QColor& colour) const {
    return scheme == Scheme::HighContrast ? QColor(Qt::black)
                                          : inShade(colour, scheme == Scheme::Dark ? 0.27 : 0.55);
}

DiscLook lookOfDisc(int disc, bool twins, bool toldApart, bool numbered) {
    return {.colour = discColour(twins ? pairOf(disc) : disc),
            .number = numbered && (!twins || toldApart) ? disc : 0,
            .striped = twins && toldApart && disc % 2 == 0};
}

QColor blended(const QColor& from, const QColor& to, qreal share) {
    const auto channel = [share](int one, int other) {
        return qRound(one + (other - one) * share);
    };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()),
            channel(from.blue(), to.blue())};
}

QPainterPath discOutline(const TowerLayout& layout, const QRectF& box, qreal growth) {
    const qreal sag = layout.bulge(box.width()) + growth;
    return bowedBox(box.adjusted(-growth, 0, growth, 0), -sag, sag);
}

void paintPlank(QPainter& painter, const TowerLayout& layout, const ToyFinish& finish) {
    const QRectF top = layout.plankTop();
    const QRectF front = layout.plankFront();
    const qreal line = layout.lineWidth();
    const qreal corner = front.height() * 0.3;
    const int veils = layout.margin() < 6 ? 1 : 3;
    for (int layer = 1; layer <= veils; ++layer) {
        const qreal spread = layout.margin() * layer / veils;
        QPainterPath shadow;
        shadow.addRoundedRect(QRectF(front.left() - spread * 0.7, front.bottom() - spread * 1.5,
                                     front.width() + spread * 1.4, spread * 2.4),
                              spread * 3, spread * 1.2);
        painter.fillPath(shadow,
                         veil(finish.scheme == Scheme::Dark ? Qt::black : kUmber, 48 / veils));
    }

    const QColor wood = finish.plankTop();
    const QColor side = finish.plankFront();
    painter.fillPath(plankOutline(layout, front.bottom(), corner, 0), finish.edgeOf(wood));
    painter.fillPath(plankOutline(layout, front.bottom() - line, corner - line / 2, line),
                     fading(front, side, inShade(side, 0.22), finish));
    const qreal lip = std::max(1.0, front.height() * 0.06);
    painter.fillPath(plankOutline(layout, front.top() + lip, 0, line), inLight(wood, 0.45));
    painter.fillPath(plankOutline(layout, front.top(), 0, line),
                     fading(top, inShade(wood, 0.13), inLight(wood, 0.06), finish));
    if (finish.shaded && front.height() >= 16) {
        paintGrain(painter, top.adjusted(layout.slant(), 0, -layout.slant(), 0),
                   blended(wood, side, 0.24), 1.6 * line);
        paintGrain(painter, front.adjusted(corner, lip, -corner, -line), inShade(side, 0.24),
                   1.3 * line);
    }
    for (int peg = 0; peg < layout.pegCount(); ++peg) {
        const QRectF rod = layout.rod(peg);
        const QPointF foot(rod.center().x(), rod.bottom());
        painter.fillPath(levelCircle(foot + QPointF(rod.width() * 0.35, 0), rod.width() * 1.4,
                                     layout.bulge(rod.width()) * 3.2),
                         inShade(wood, 0.17));
        paintHole(painter, layout, foot, wood);
    }
}

void paintRod(QPainter& painter, const TowerLayout& layout, const QRectF& shaft,
              const QColor& colour, const ToyFinish& finish) {
    const qreal radius = shaft.width() / 2;
    const qreal line = std::min(layout.lineWidth(), radius * 0.4);
    const qreal sag = layout.bulge(shaft.width());
    const QRectF straight = shaft.adjusted(0, radius, 0, 0);
    painter.fillPath(bowedBox(straight, -radius, sag), finish.edgeOf(colour));
    painter.fillPath(bowedBox(straight.adjusted(line, 0, -line, 0), line - radius, sag),
                     turned(shaft, colour, finish));
}

void paintFlag(QPainter& painter, const QRectF& box, const ToyFinish& finish) {
    const auto at = [&](qreal across, qreal down) {
        return QPointF(box.left() + box.width() * across, box.top() + box.height() * down);
    };
    const QColor green = paletteOf(finish.scheme).good;
    QPainterPath cloth(at(0, 0.04));
    cloth.cubicTo(at(0.3, -0.08), at(0.55, 0.42), at(1, 0.42));
    cloth.cubicTo(at(0.7, 0.86), at(0.35, 0.7), at(0, 1));
    cloth.closeSubpath();
    QLinearGradient folds(box.topLeft(), box.topRight());
    folds.setStops({{0, inShade(green, 0.15)},
                    {0.28, blended(green, QColor(0x3fd08a), 0.45)},
                    {0.6, green},
                    {1, blended(green, QColor(0x3fd08a), 0.3)}});
    painter.fillPath(cloth, finish.shaded ? QBrush(folds) : QBrush(green));
}

QRectF contactShadowBounds(const TowerLayout& layout, const QRectF& box) {
    if (box.height() < kThinDisc)
        return {};
    return {box.bottomLeft(), QPointF(box.right(), layout.covered(box).bottom())};
}

void paintContactShadow(QPainter& painter, const TowerLayout& layout, const QRectF& box) {
    if (box.height() < kThinDisc)
        return;
    const qreal spread = std::min(layout.margin(), box.height() * 0.2);
    const qreal sag = layout.bulge(box.width());
    const int veils = box.height() < kFineFace ? 1 : 3;
    // It is no wider than the disc, which may lie on its twin.
    for (int layer = 1; layer <= veils; ++layer) {
        const qreal reach = spread * 0.9 * layer / veils;
        painter.fillPath(bowedBox({box.left(), box.bottom(), box.width(), reach * 0.6}, sag - 1,
                                  sag + reach * 0.4),
                         veil(kUmber, veils == 1 ? 58 : 30));
    }
}

void paintDisc(QPainter& painter, const TowerLayout& layout, const QRectF& box,
               const DiscLook& look, const ToyFinish& finish) {
    const bool thin = box.height() < kThinDisc;
    const qreal line = std::min(layout.lineWidth(), box.height() * 0.2);
    const QRectF side = box.adjusted(line, 0, -line, 0);
    const qreal sag = std::max(0.0, layout.bulge(box.width()) - line);
    const QColor stripe = inShade(look.colour, 0.72);
    painter.fillPath(discOutline(layout, box), finish.edgeOf(look.colour));
    painter.fillPath(bowedBox(side, 0, sag),
                     turned(side, thin && look.striped ? stripe : look.colour, finish));
    if (!thin && look.striped)
        paintStripes(painter, side, sag, stripe);
    if (finish.shaded && box.height() >= kFineFace) {
        // The rounded bottom edge turns away from the light.
        const QRectF foot = side.adjusted(0, box.height() * 0.9, 0, 0);
        painter.fillPath(bowedBox(foot, sag, sag), veil(kUmber, 26));
    }
    paintTopFace(painter, side, sag, thin ? 0 : std::max(line, box.height() * 0.04), look.colour,
                 finish);
    paintHole(painter, layout, {box.center().x(), box.top()}, look.colour);
    if (look.number != 0) {
        paintText(painter, box.translated(0, sag + line / 2), QString::number(look.number),
                  {std::round(std::min(box.height() * 0.92, box.height() * 0.58 + 7)), true,
                   paletteOf(finish.scheme).discInk});
    }
}

} // namespace hanoi
