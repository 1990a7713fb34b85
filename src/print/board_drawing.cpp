#include "print/board_drawing.h"

#include "layout/ring_toy.h"
#include "paint/ring_painter.h"
#include "paint/tower_painter.h"

#include <QPainter>

#include <cmath>

namespace hanoi {
namespace {

QSizeF towerArea(const Rules& rules, const BoardOptions& options) {
    // The layout keeps room for a disc in flight, which a still picture crops away.
    const qreal disc = options.width / std::max(rules.placeCount(), 3) * 0.2;
    const qreal levels = std::max(6.7, rules.pieceCount() * 1.1 + 2);
    return {options.width, std::min(disc * levels, options.tallest)};
}

QSizeF toyArea(int rings, const BoardOptions& options) {
    const QRectF toy = toy::bounds(rings, RingUse::Board);
    return {options.width, std::min(options.width * toy.height() / toy.width(), options.tallest)};
}

QSizeF beadArea(int rings, qreal width) {
    constexpr qreal kMostInARow = 16;
    constexpr qreal kRowHeight = 2.7;
    const qreal rows = std::max(1.0, std::ceil(rings / kMostInARow));
    const qreal bead = width / (std::max(9.0, std::ceil(rings / rows)) + 0.4);
    return {width, rows * kRowHeight * bead};
}

} // namespace

BoardDrawing::BoardDrawing(const Wording& wording, RulesPtr rules, const BoardOptions& options)
    : wording_(wording), rules_(std::move(rules)) {
    const int pieces = rules_->pieceCount();
    if (!wording.isRings()) {
        towers_.emplace(towerArea(*rules_, options), pieces, rules_->placeCount(),
                        wording.hasTwins());
        bounds_ = towerBounds(*towers_, *rules_, options.showsMoves);
        return;
    }
    bounds_.setSize(toyArea(pieces, options));
    rings_.emplace(bounds_.size(), pieces, options.ringView, options.mirrored);
    if (rings_->view() == RingView::Beads) {
        bounds_.setSize(beadArea(pieces, options.width));
        rings_.emplace(bounds_.size(), pieces, RingView::Beads, options.mirrored);
    }
}

Block BoardDrawing::of(const Position& position, std::optional<Move> move) const {
    return {height(), [*this, position, move](QPainter& painter) {
                painter.save();
                painter.translate(-bounds_.topLeft());
                if (towers_)
                    paintTowers(painter, *towers_, wording_, *rules_, position, move, paper());
                if (rings_) {
                    const RingMarks marks{
                        .current = move ? bitOf(move->piece) | bitOf(move->lastPiece()) : 0};
                    paintRings(painter, *rings_, rings_->scene(position), marks, {},
                               bodyStyle().font());
                }
                painter.restore();
            }};
}

} // namespace hanoi
