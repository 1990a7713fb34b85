#pragma once

#include "core/rules/tower_rules.h"

#include <QRectF>

namespace hanoi {

// Where the pegs and the discs go in an area of a given size. The base is at its bottom.
class TowerLayout {
public:
    TowerLayout(QSizeF area, int discs, int pegs, bool twins);

    QRectF base() const;
    QRectF rod(int peg) const;
    // The full-height strip that belongs to a peg, and the peg whose strip is nearest.
    QRectF column(int peg) const;
    int pegAt(qreal x) const;

    // The disc on a peg with `level` discs below it, and held just above that peg.
    QRectF resting(int disc, int peg, int level) const;
    QRectF lifted(int disc, int peg) const;
    // Every disc's place, disc 1 first.
    std::vector<QRectF> discs(const Position& position) const;

    // How far a block of discs with these bounds is from its landing place at `progress`, from 0
    // to 1, of a flight on which it rises clear of the rods, travels and drops.
    QPointF flightOffset(const QRectF& from, const QRectF& to, qreal progress) const;

private:
    qreal pitch() const { return area_.width() / pegs_; }
    qreal rodTop() const;
    qreal discWidth(int disc) const;

    QSizeF area_;
    int discs_;
    int pegs_;
    bool twins_;
    qreal baseHeight_;
    qreal discHeight_;
};

} // namespace hanoi
