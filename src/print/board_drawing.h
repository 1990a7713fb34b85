#pragma once

#include "layout/ring_layout.h"
#include "layout/tower_layout.h"
#include "print/block.h"
#include "text/wording.h"

namespace hanoi {

struct BoardOptions {
    qreal width = 0;
    qreal tallest = 0; // Discs get thinner rather than stand higher than this.
    bool showsMoves = false;
    RingView ringView = RingView::Toy;
    bool mirrored = false;
};

// Draws any position of one puzzle, towers or rings, always at the same height.
class BoardDrawing {
public:
    BoardDrawing(const Wording& wording, RulesPtr rules, const BoardOptions& options);

    qreal height() const { return bounds_.height(); }
    // `move` is the one that led to the position.
    Block of(const Position& position, std::optional<Move> move = {}) const;

private:
    Wording wording_;
    RulesPtr rules_;
    std::optional<TowerLayout> towers_;
    std::optional<RingLayout> rings_;
    QRectF bounds_;
};

} // namespace hanoi
