#pragma once

#include "layout/tower_layout.h"

#include <QVariantAnimation>

namespace hanoi {

// How far discs are drawn from where they truly are. It only ever decays to nothing, so it can be
// cut short at any moment.
class DiscMotion : public QVariantAnimation {
public:
    DiscMotion();

    // The discs whose rectangles differ travel as one block, or straight into the hand.
    void fly(const std::vector<QRectF>& from, const std::vector<QRectF>& to, bool straight,
             int duration);
    // The disc goes to `over`, shakes there, and comes home.
    void refuse(int disc, const QRectF& from, const QRectF& over, const QRectF& home, int duration);

    bool moves(int disc) const;
    QPointF offset(const TowerLayout& layout) const;

private:
    enum class Kind { Flight, Straight, Refusal };

    void begin(Kind kind, int duration);

    Kind kind_ = Kind::Flight;
    std::vector<int> discs_;
    QRectF from_;
    QRectF over_;
    QRectF to_;
};

} // namespace hanoi
