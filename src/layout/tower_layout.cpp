#include "layout/tower_layout.h"

#include <QLineF>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hanoi {
namespace {

// Unlike std::clamp, it bears an area so small that the limits cross.
qreal keptBetween(qreal value, qreal low, qreal high) {
    return std::max(low, std::min(value, high));
}

} // namespace

TowerLayout::TowerLayout(QSizeF area, int discs, int pegs, bool twins, TowerUse use)
    : area_(area.expandedTo({24, 24})), discs_(discs), pegs_(pegs), twins_(twins) {
    const qreal height = std::floor(area_.height());
    const qreal share = area_.width() / pegs;
    const bool flies = use == TowerUse::Board;
    const bool bare = use == TowerUse::Picture;
    margin_ = std::max(2.0, std::round(std::min(share * 0.034, height * 0.018)));
    slant_ = std::min(share * 0.1, height * 0.08);
    pitch_ = (area_.width() - 2 * margin_ - 1.6 * slant_) / pegs;
    widest_ = std::max(1.0, std::min(pitch_ * 0.95 - margin_, height * 1.15));
    tilt_ = std::min(0.24, height * (discs > 12 ? 0.09 : 0.125) / widest_);
    depth_ = std::ceil(bulge(widest_) * 1.15 + margin_);
    thickness_ = std::round(bare ? std::min(height * 0.14, pitch_ * 0.3)
                                 : std::min({height * 0.16, height * 0.07 + 16, pitch_ * 0.55}));
    flagHeight_ = std::min(pitch_ * 0.24, height * (discs > 12 ? 0.07 : 0.1));

    // From the top: air for a disc that passes over, the rod's tip, the tower and the plank.
    const qreal lowestSeat = height - margin_ - thickness_ - depth_;
    const qreal tip = flagHeight_ * (use == TowerUse::Print ? 0.4 : 1.1) + bulge(discWidth(1));
    const qreal clearance = flies ? std::ceil(bulge(widest_)) + 2 * margin_ : 1;
    const qreal leastAir = bare ? 1 : height * (flies ? 0.1 : 0.13);
    discHeight_ = std::max(
        0.01, std::min({(lowestSeat - tip - clearance) / std::max(1, discs + (flies ? 1 : 0)),
                        (lowestSeat - tip - leastAir) / std::max(1, discs), height * 0.19,
                        widest_ * 0.3}));
    // Whole pixels keep a pile even, but thin discs would lose too much of their height to them.
    if (discHeight_ >= 8)
        discHeight_ = std::floor(discHeight_);
    const qreal air = std::max(leastAir, clearance + (flies ? discHeight_ : 0));
    const qreal length = std::floor(keptBetween(
        lowestSeat - air, 1, std::max(discs * discHeight_ + tip, pitch_ * (flies ? 2 : 1.3))));
    seat_ = lowestSeat - std::floor(std::max(0.0, lowestSeat - air - length) / 2);
    rodTop_ = seat_ - length;
}

qreal TowerLayout::lineWidth() const {
    return std::max(1.0, margin_ * 0.2);
}

QRectF TowerLayout::plankTop() const {
    return {margin_, seat_ - depth_, area_.width() - 2 * margin_, 2 * depth_};
}

QRectF TowerLayout::plankFront() const {
    return {margin_, seat_ + depth_, area_.width() - 2 * margin_, thickness_};
}

QRectF TowerLayout::plankBounds() const {
    return (plankTop() | plankFront()).adjusted(-margin_, 0, margin_, margin_);
}

qreal TowerLayout::centre(int peg) const {
    return std::round(area_.width() / 2 + (peg + 0.5 - pegs_ / 2.0) * pitch_);
}

QRectF TowerLayout::rod(int peg) const {
    const qreal half =
        std::max(1.0, std::round(std::min(widest_ * 0.045 + 0.7, area_.height() * 0.025)));
    return {centre(peg) - half, rodTop_, 2 * half, seat_ - rodTop_};
}

QRectF TowerLayout::flag(int peg) const {
    const QRectF pole = rod(peg);
    return {pole.right() - 1, rodTop_ + std::round(pole.width() * 0.4), flagHeight_ * 1.55,
            flagHeight_};
}

QRectF TowerLayout::column(int peg) const {
    return {centre(peg) - pitch_ / 2, 0, pitch_, area_.height()};
}

int TowerLayout::pegAt(qreal x) const {
    return static_cast<int>(
        keptBetween((x - area_.width() / 2) / pitch_ + pegs_ / 2.0, 0, pegs_ - 1));
}

QRectF TowerLayout::route(int from, int to) const {
    const qreal reach = std::min(3 * margin_, pitch_ / 2);
    return {QPointF(centre(std::min(from, to)) - reach, std::max(0.0, rodTop_ - pitch_ * 0.5)),
            QPointF(centre(std::max(from, to)) + reach, rodTop_)};
}

qreal TowerLayout::discWidth(int disc) const {
    const int sizes = twins_ ? discs_ / 2 : discs_;
    const int size = twins_ ? pairOf(disc) : disc;
    if (sizes <= 1)
        return widest_ * 0.7;
    const qreal narrowest = std::max(0.24, 0.56 - 0.04 * sizes);
    return widest_ * std::lerp(narrowest, 1.0, (size - 1.0) / (sizes - 1));
}

QRectF TowerLayout::resting(int disc, int peg, int level) const {
    const qreal width = discWidth(disc);
    return {centre(peg) - width / 2, seat_ - (level + 1) * discHeight_, width, discHeight_};
}

qreal TowerLayout::overhang(const QRectF& box) const {
    return std::ceil(bulge(box.width())) + margin_;
}

// A block too tall to clear the rods goes as high as the area lets it.
qreal TowerLayout::cruisingTop(const QRectF& box) const {
    return std::max(overhang(box), rodTop_ - overhang(box) - box.height());
}

QRectF TowerLayout::lifted(int disc, int peg) const {
    QRectF box = resting(disc, peg, 0);
    box.moveTop(cruisingTop(box));
    return box;
}

std::vector<QRectF> TowerLayout::discs(const Position& position) const {
    std::vector<QRectF> boxes(position.pieceCount());
    for (int peg = 0; peg < pegs_; ++peg) {
        int level = 0;
        for (const int disc : discsOn(position, peg))
            boxes[disc - 1] = resting(disc, peg, level++);
    }
    return boxes;
}

QRectF TowerLayout::covered(const QRectF& box) const {
    return box.adjusted(-margin_, -overhang(box), margin_, overhang(box));
}

QRectF TowerLayout::confined(QRectF box) const {
    // A picture of the box may be set up to two pixels aside, to stand on whole ones.
    const qreal side = margin_ + 2;
    box.moveTo(keptBetween(box.left(), side, area_.width() - side - box.width()),
               keptBetween(box.top(), overhang(box), seat_ - box.height()));
    return box;
}

bool TowerLayout::isOverRod(const QRectF& box) const {
    const qreal x = box.center().x();
    return std::abs(x - centre(pegAt(x))) < 0.5;
}

QPointF TowerLayout::flightOffset(const QRectF& from, const QRectF& to, qreal progress) const {
    constexpr qreal kLanding = 0.84;
    const QPointF start = from.topLeft() - to.topLeft();
    // The way has three legs: up the first rod, across, and down the second.
    const qreal cruise = std::min(0.0, cruisingTop(from) - to.top());
    const bool staysOnRod = std::abs(start.x()) < 0.5;
    const QPointF leaves =
        staysOnRod || !isOverRod(from) ? start : QPointF(start.x(), std::min(start.y(), cruise));
    const QPointF arrives = staysOnRod ? start : QPointF(0, cruise);
    const qreal up = QLineF(start, leaves).length();
    const qreal across = QLineF(leaves, arrives).length();
    const qreal down = QLineF(arrives, {}).length();

    if (progress >= kLanding) {
        const qreal time = (progress - kLanding) / (1 - kLanding);
        const qreal hop = keptBetween(-arrives.y() * 0.15, 0, margin_ * 1.5);
        return {0, -hop * 4 * time * (1 - time)};
    }
    // It gathers speed all the way, so that it lands as if it fell.
    const qreal travelled = std::pow(progress / kLanding, 1.4) * (up + across + down);
    if (travelled < up)
        return start + (leaves - start) * (travelled / up);
    if (travelled < up + across) {
        const qreal share = (travelled - up) / across;
        const qreal headroom = covered(to).top() + std::min(leaves.y(), arrives.y());
        const qreal arch = keptBetween(headroom, 0, across * 0.2);
        return leaves + (arrives - leaves) * share -
               QPointF(0, arch * std::sin(share * std::numbers::pi));
    }
    return down > 0 ? arrives * (1 - (travelled - up - across) / down) : QPointF();
}

} // namespace hanoi
