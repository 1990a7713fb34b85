#pragma once

#include "layout/ring_motion.h"
#include "layout/ring_scene.h"

namespace hanoi {

enum class RingView { Toy, Beads };

// Where the rings go in an area of a given size. Ring 1 is on the left unless it is mirrored.
class RingLayout {
public:
    RingLayout(QSizeF area, int rings, RingView wanted, bool mirrored,
               RingUse use = RingUse::Board);

    // Beads, whatever was wanted, when the toy would be too small to read.
    RingView view() const { return view_; }
    RingUse use() const { return use_; }

    // The strip that holds the middle of a ring at rest, and its number. No two overlap.
    QRectF column(int ring) const;
    // The ring that a tap means, or 0. The toy's rings are wider than columns and win over them.
    int ringAt(QPointF point, const Position& position) const;

    // The picture `progress` of the way, from 0 to 1, through the move that led to `after`.
    RingScene scene(const Position& after, std::optional<Move> move = {}, qreal progress = 1) const;

private:
    bool fitToy();
    void fitBeads();
    RingLayout following(toy::Stroke stroke) const;
    RingScene mappedScene(const Position& after, std::optional<Move> move, qreal progress) const;
    RingScene toyScene(const Position& after, std::optional<Move> move, qreal progress) const;
    RingScene beadScene(const Position& after, std::optional<Move> move, qreal progress) const;
    int toyRingAt(QPointF point, const Position& position) const;

    // Both views are worked out in units of one column, and then mapped into the area.
    QPointF beadCell(int ring) const;
    QPointF mapped(QPointF point) const;
    QRectF square(QPointF centre, qreal side) const;
    qreal unit() const;

    QSizeF area_;
    int rings_;
    RingView view_;
    bool mirrored_;
    RingUse use_;
    QPointF origin_;
    QSizeF scale_;
    int beadsPerRow_ = 1;
};

} // namespace hanoi
