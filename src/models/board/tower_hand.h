#pragma once

#include "layout/tower_layout.h"
#include "models/board/board.h"

namespace hanoi {

// Turns presses, drags and taps into a held disc and, in the end, a move. A press alone never makes
// one, since it may yet turn out to be a resting palm.
class TowerHand {
public:
    void press(const Scene& scene, const TowerLayout& layout, QPointF at);
    void drag(QPointF to);
    // These two return the move that the gesture has just completed, if it has.
    std::optional<Move> release(const Scene& scene, const TowerLayout& layout);
    std::optional<Move> tapPeg(const Scene& scene, int peg);
    // Leaves the hand as it was before the press.
    void cancel();
    void putBack();

    // The held disc, or 0.
    int disc() const { return disc_; }
    // Where it is held, given its box at rest, or that of the block that goes with it.
    QRectF heldRect(const TowerLayout& layout, QRectF box) const;
    // The peg that the held disc is over, or on which a release would drop it, or -1.
    int activePeg(const TowerLayout& layout) const;
    bool isDragging() const { return dragging_; }

private:
    std::optional<Move> dropOn(int peg);

    int disc_ = 0;
    int peg_ = 0;
    bool pressed_ = false;
    bool dragging_ = false;
    bool justTaken_ = false;
    QPointF pointer_;
};

} // namespace hanoi
