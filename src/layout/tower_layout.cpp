#include "layout/tower_layout.h"

#include <algorithm>
#include <cmath>

namespace hanoi {

TowerLayout::TowerLayout(QSizeF area, int discs, int pegs, bool twins)
    : area_(area.expandedTo({1, 1})), discs_(discs), pegs_(pegs), twins_(twins),
      baseHeight_(std::min(area_.height() * 0.045, area_.width() * 0.025)) {
    // Room for the tower, the tip of the rod and a disc passing over it.
    const qreal slotCount = discs + std::max(2.0, discs * 0.14);
    discHeight_ = std::min(
        {(area_.height() - baseHeight_) / slotCount, area_.height() * 0.15, pitch() * 0.27});
}

QRectF TowerLayout::base() const {
    return {0, area_.height() - baseHeight_, area_.width(), baseHeight_};
}

qreal TowerLayout::rodTop() const {
    const qreal tower = discHeight_ * (discs_ + std::max(0.6, discs_ * 0.04));
    return base().top() - std::max(tower, std::min(area_.height() * 0.5, pitch() * 1.2));
}

QRectF TowerLayout::rod(int peg) const {
    const qreal width = std::min(pitch() * 0.07, baseHeight_ * 0.9);
    return {column(peg).center().x() - width / 2, rodTop(), width, base().center().y() - rodTop()};
}

QRectF TowerLayout::column(int peg) const {
    return {peg * pitch(), 0, pitch(), area_.height()};
}

int TowerLayout::pegAt(qreal x) const {
    return static_cast<int>(std::clamp(x / pitch(), 0.0, pegs_ - 1.0));
}

qreal TowerLayout::discWidth(int disc) const {
    const int sizes = twins_ ? discs_ / 2 : discs_;
    const int size = twins_ ? pairOf(disc) : disc;
    const qreal narrowest = sizes <= 6 ? 0.36 : 0.22;
    const qreal share = sizes == 1 ? 0.5 : (size - 1.0) / (sizes - 1);
    return pitch() * std::lerp(narrowest, 0.94, share);
}

QRectF TowerLayout::resting(int disc, int peg, int level) const {
    const qreal width = discWidth(disc);
    return {column(peg).center().x() - width / 2, base().top() - (level + 1) * discHeight_, width,
            discHeight_};
}

QRectF TowerLayout::lifted(int disc, int peg) const {
    QRectF rect = resting(disc, peg, 0);
    rect.moveTop(std::max(0.0, rodTop() - discHeight_ * 1.25));
    return rect;
}

std::vector<QRectF> TowerLayout::discs(const Position& position) const {
    std::vector<QRectF> rects(position.pieceCount());
    for (int peg = 0; peg < pegs_; ++peg) {
        int level = 0;
        for (const int disc : discsOn(position, peg))
            rects[disc - 1] = resting(disc, peg, level++);
    }
    return rects;
}

QPointF TowerLayout::flightOffset(const QRectF& from, const QRectF& to, qreal progress) const {
    const QPointF start = from.topLeft() - to.topLeft();
    if (pegAt(from.center().x()) == pegAt(to.center().x()))
        return start * (1 - progress);
    // A block too tall to clear the rods goes as high as the area lets it.
    const qreal cruise = std::max(0.0, rodTop() - discHeight_ * 0.25 - from.height()) - to.top();
    const qreal rise = std::abs(start.y() - cruise);
    const qreal across = std::abs(start.x());
    const qreal travelled = progress * (rise + across + std::abs(cruise));
    if (travelled < rise)
        return {start.x(), std::lerp(start.y(), cruise, travelled / rise)};
    if (travelled < rise + across)
        return {start.x() * (1 - (travelled - rise) / across), cruise};
    return {0, cruise - std::copysign(travelled - rise - across, cruise)};
}

} // namespace hanoi
