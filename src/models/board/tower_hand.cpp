#include "models/board/tower_hand.h"

namespace hanoi {

std::optional<Move> TowerHand::take(const Scene& scene, int peg, int disc) {
    disc_ = disc;
    peg_ = peg;
    // The rules have the words for reaching for an empty peg.
    if (disc == 0 && scene.grip == Grip::ByRules)
        return Move{0, peg, (peg + 1) % scene.variant.places};
    return std::nullopt;
}

std::optional<Move> TowerHand::dropOn(int peg) {
    const Move move{disc_, peg_, peg};
    putBack();
    return move.from == move.to ? std::nullopt : std::optional(move);
}

void TowerHand::putBack() {
    disc_ = 0;
    pressed_ = dragging_ = false;
}

std::optional<Move> TowerHand::press(const Scene& scene, const TowerLayout& layout, QPointF at) {
    const int peg = layout.pegAt(at.x());
    if (disc_ != 0 && peg != peg_)
        return dropOn(peg);
    pressed_ = true;
    pressedAt_ = pointer_ = at;
    justTaken_ = disc_ == 0;
    if (!justTaken_)
        return std::nullopt;
    int disc = topDisc(scene.position, peg);
    if (scene.grip == Grip::Any) {
        int level = 0;
        for (const int candidate : discsOn(scene.position, peg)) {
            if (at.y() >= layout.resting(candidate, peg, level++).top()) {
                disc = candidate;
                break;
            }
        }
    }
    return take(scene, peg, disc);
}

void TowerHand::drag(QPointF to) {
    constexpr qreal kWobble = 12; // A finger never taps in quite one place.
    pointer_ = to;
    dragging_ =
        pressed_ && disc_ != 0 && (dragging_ || (to - pressedAt_).manhattanLength() > kWobble);
}

std::optional<Move> TowerHand::release(const TowerLayout& layout) {
    if (!std::exchange(pressed_, false) || disc_ == 0)
        return std::nullopt;
    if (dragging_)
        return dropOn(aimedPeg(layout));
    if (!justTaken_)
        putBack();
    return std::nullopt;
}

std::optional<Move> TowerHand::tapPeg(const Scene& scene, int peg) {
    return disc_ != 0 ? dropOn(peg) : take(scene, peg, topDisc(scene.position, peg));
}

QRectF TowerHand::heldRect(const TowerLayout& layout) const {
    QRectF rect = layout.lifted(disc_, peg_);
    if (dragging_) {
        const QRectF base = layout.base();
        rect.moveCenter(pointer_);
        rect.moveTo(std::clamp(rect.left(), 0.0, base.width() - rect.width()),
                    std::clamp(rect.top(), 0.0, base.top() - rect.height()));
    }
    return rect;
}

int TowerHand::aimedPeg(const TowerLayout& layout) const {
    return dragging_ ? layout.pegAt(pointer_.x()) : -1;
}

} // namespace hanoi
