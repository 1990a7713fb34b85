#include "models/board/tower_hand.h"

namespace hanoi {
namespace {

// The rules have the words for reaching for an empty peg.
std::optional<Move> reachForNothing(const Scene& scene, int peg) {
    if (scene.grip != Grip::ByRules)
        return std::nullopt;
    return Move{0, peg, (peg + 1) % scene.variant.places};
}

// The top disc, unless any may be taken and the point is level with the front of another.
int discReached(const Scene& scene, const TowerLayout& layout, int peg, qreal y) {
    if (scene.grip == Grip::Any && y < layout.plankFront().top()) {
        int level = 0;
        for (const int disc : discsOn(scene.position, peg)) {
            const QRectF box = layout.resting(disc, peg, level++);
            if (y >= box.top() + layout.bulge(box.width()))
                return disc;
        }
    }
    return topDisc(scene.position, peg);
}

} // namespace

std::optional<Move> TowerHand::dropOn(int peg) {
    const Move move{disc_, peg_, peg};
    putBack();
    return move.from == move.to ? std::nullopt : std::optional(move);
}

void TowerHand::putBack() {
    disc_ = 0;
    pressed_ = dragging_ = false;
}

void TowerHand::cancel() {
    if (pressed_ && justTaken_)
        disc_ = 0;
    pressed_ = dragging_ = false;
}

void TowerHand::press(const Scene& scene, const TowerLayout& layout, QPointF at) {
    pressed_ = true;
    pointer_ = at;
    justTaken_ = disc_ == 0;
    if (justTaken_) {
        peg_ = layout.pegAt(at.x());
        disc_ = discReached(scene, layout, peg_, at.y());
    }
}

void TowerHand::drag(QPointF to) {
    pointer_ = to;
    dragging_ = pressed_ && disc_ != 0;
}

std::optional<Move> TowerHand::release(const Scene& scene, const TowerLayout& layout) {
    if (!std::exchange(pressed_, false))
        return std::nullopt;
    if (disc_ == 0)
        return reachForNothing(scene, peg_);
    return dragging_ || !justTaken_ ? dropOn(layout.pegAt(pointer_.x())) : std::nullopt;
}

std::optional<Move> TowerHand::tapPeg(const Scene& scene, int peg) {
    if (disc_ != 0)
        return dropOn(peg);
    peg_ = peg;
    disc_ = topDisc(scene.position, peg);
    return disc_ == 0 ? reachForNothing(scene, peg) : std::nullopt;
}

QRectF TowerHand::heldRect(const TowerLayout& layout, QRectF box) const {
    if (dragging_)
        box.moveCenter(pointer_);
    else
        box.moveBottom(layout.lifted(disc_, peg_).bottom());
    return layout.confined(box);
}

int TowerHand::activePeg(const TowerLayout& layout) const {
    return disc_ == 0 ? -1 : pressed_ ? layout.pegAt(pointer_.x()) : peg_;
}

} // namespace hanoi
