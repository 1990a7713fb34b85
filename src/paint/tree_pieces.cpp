#include "paint/tree_pieces.h"

#include <QPainter>
#include <cmath>

namespace hanoi {
namespace {

void paintSmallRings(QPainter& painter, const QRectF& room, const TreeFace& node,
                     const Palette& palette) {
    const int count = std::min(node.pileCount(), 5);
    const qreal radius = std::min(room.height() * 0.42, room.width() / (1.1 * count + 1.0));
    painter.setBrush(Qt::NoBrush);
    for (int index = 0; index < count; ++index) {
        const QPointF centre =
            room.center() + QPointF(1.1 * radius * ((count - 1) / 2.0 - index), 0);
        painter.setPen(QPen(palette.discInk, radius * 0.42 + room.width() * 0.025));
        painter.drawEllipse(centre, radius * 0.85, radius * 0.85);
        painter.setPen(QPen(discColour(node.largest - index), radius * 0.42));
        painter.drawEllipse(centre, radius * 0.85, radius * 0.85);
    }
}

void paintSmallDiscs(QPainter& painter, const QRectF& room, const TreeFace& node) {
    constexpr int kMostDiscs = 24;
    constexpr int kMostOutlined = 8;
    const int each = node.pile == TreeFace::Pile::Pairs ? 2 : 1;
    const int sizes = std::min(node.pileCount(), kMostDiscs / each);
    const int count = sizes * each;
    const qreal height = std::min(room.height() / count, room.width() * 0.26);
    for (int index = 0; index < count; ++index) {
        const int above = index / each;
        const QColor colour = discColour(node.largest - above);
        const qreal narrowest = count > kMostOutlined ? 0.2 : 0.45;
        const qreal width =
            room.width() *
            std::lerp(narrowest, 1.0, (sizes - 1.0 - above) / (std::max(sizes, 3) - 1));
        const qreal bottom = room.center().y() + height * (count / 2.0 - index);
        painter.setPen(count > kMostOutlined ? QPen(Qt::NoPen)
                                             : QPen(colour.darker(190), room.width() * 0.022));
        painter.setBrush(colour);
        painter.drawRoundedRect(
            QRectF(room.center().x() - width / 2, bottom - height, width, height), height / 2,
            height / 2);
    }
}

void paintLevels(QPainter& painter, const QRectF& room, const TreeFace& node) {
    const int count = node.pileCount();
    const qreal pitch = std::min(room.width() / count, room.height() * 0.7);
    for (int index = 0; index < count; ++index) {
        painter.fillRect(QRectF(room.center().x() + pitch * (index - count / 2.0 + 0.12),
                                room.top(), pitch * 0.76, room.height()),
                         discColour(node.largest - index));
    }
}

} // namespace

void paintPile(QPainter& painter, const QRectF& room, const TreeFace& node,
               const Palette& palette) {
    if (node.kind == TreeFace::Kind::Gap)
        paintLevels(painter, room, node);
    else if (node.kind == TreeFace::Kind::Move)
        paintBeads(painter, {node.largest}, room.center(), room.width(),
                   0.4 * std::min(room.width(), room.height()));
    else if (node.pile == TreeFace::Pile::Rings)
        paintSmallRings(painter, room, node, palette);
    else
        paintSmallDiscs(painter, room, node);
}

void paintBeads(QPainter& painter, const QList<int>& sizes, QPointF first, qreal pitch,
                qreal radius) {
    for (const int size : sizes) {
        const QColor colour = size > 0 ? discColour(size) : QColor(Qt::lightGray);
        const qreal tall = radius * (size > 0 ? 0.9 : 0.55);
        const qreal wide = std::min(tall, pitch * 0.42);
        painter.setPen(QPen(colour.darker(190), wide * 0.16));
        painter.setBrush(colour);
        painter.drawEllipse(first, wide, tall);
        first.rx() += pitch;
    }
}

} // namespace hanoi
