#pragma once

#include "core/rules/tower_rules.h"

#include <QRectF>

namespace hanoi {

// Above its rods a board keeps room for a disc in flight, a print for an arrow, and a picture for
// nothing. A picture's plank is thin, since no names are written on it.
enum class TowerUse { Board, Print, Picture };

// Where the parts of the toy go in an area of a given size. It is seen from a little above, so a
// disc's box runs from the centre of its top face to the centre of its bottom face, and those two
// ellipses bulge out of the box.
class TowerLayout {
public:
    TowerLayout(QSizeF area, int discs, int pegs, bool twins, TowerUse use = TowerUse::Board);

    bool operator==(const TowerLayout&) const = default;

    int pegCount() const { return pegs_; }
    // How far a level circle of this width reaches above its centre, and below it.
    qreal bulge(qreal width) const { return width / 2 * tilt_; }
    qreal lineWidth() const;
    // The room round a disc for its shadow and its halo.
    qreal margin() const { return margin_; }

    // The plank's top, whose back edge is shorter by slant() at each end; its front; and both with
    // their shadow.
    QRectF plankTop() const;
    QRectF plankFront() const;
    QRectF plankBounds() const;
    qreal slant() const { return slant_; }
    // From the tip to the plank.
    QRectF rod(int peg) const;
    QRectF flag(int peg) const;
    // The full-height strip that belongs to a peg, and the peg whose strip is nearest.
    QRectF column(int peg) const;
    int pegAt(qreal x) const;
    // The room above the rods that the arrow of a move between them may use.
    QRectF route(int from, int to) const;

    // The disc on a peg with `level` discs below it, and held just above that peg.
    QRectF resting(int disc, int peg, int level) const;
    QRectF lifted(int disc, int peg) const;
    // Every disc's place, disc 1 first.
    std::vector<QRectF> discs(const Position& position) const;
    // All that is drawn for a disc, or for a block of discs, with this box.
    QRectF covered(const QRectF& box) const;
    // The nearest box for which all of that is in the area, and not below the plank's top.
    QRectF confined(QRectF box) const;
    bool isOverRod(const QRectF& box) const;

    // How far a block of discs with these bounds is from its landing place at `progress`, from 0
    // to 1, of a flight on which it rises clear of the rods, travels, slides down and bounces.
    QPointF flightOffset(const QRectF& from, const QRectF& to, qreal progress) const;

private:
    qreal centre(int peg) const;
    qreal discWidth(int disc) const;
    qreal overhang(const QRectF& box) const;
    qreal cruisingTop(const QRectF& box) const;

    QSizeF area_;
    int discs_;
    int pegs_;
    bool twins_;
    qreal margin_ = 0;
    qreal slant_ = 0;
    qreal pitch_ = 0;
    qreal widest_ = 0;
    qreal tilt_ = 0;
    qreal discHeight_ = 0;
    qreal flagHeight_ = 0;
    qreal rodTop_ = 0;
    qreal seat_ = 0;  // Where the rods enter the plank.
    qreal depth_ = 0; // From there to the plank's front edge.
    qreal thickness_ = 0;
};

} // namespace hanoi
