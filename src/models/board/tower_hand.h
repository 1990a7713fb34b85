#pragma once

#include "layout/tower_layout.h"
#include "models/board/board.h"

namespace hanoi {

// Turns presses, drags and taps into a held disc and, in the end, a move.
class TowerHand {
public:
    // Each returns the move that the gesture has just completed, if it has.
    std::optional<Move> press(const Scene& scene, const TowerLayout& layout, QPointF at);
    void drag(QPointF to);
    std::optional<Move> release(const TowerLayout& layout);
    std::optional<Move> tapPeg(const Scene& scene, int peg);
    void putBack();

    // The held disc, or 0.
    int disc() const { return disc_; }
    int peg() const { return peg_; }
    QRectF heldRect(const TowerLayout& layout) const;
    // The peg on which a release would drop it, or -1.
    int aimedPeg(const TowerLayout& layout) const;
    bool isDragging() const { return dragging_; }

private:
    std::optional<Move> take(const Scene& scene, int peg, int disc);
    std::optional<Move> dropOn(int peg);

    int disc_ = 0;
    int peg_ = 0;
    bool pressed_ = false;
    bool dragging_ = false;
    bool justTaken_ = false;
    QPointF pressedAt_;
    QPointF pointer_;
};

} // namespace hanoi
