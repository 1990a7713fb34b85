#pragma once

#include "core/position.h"
#include "layout/ring_scene.h"

#include <QLineF>

namespace hanoi {

// The place where a ring passes between the rails, enlarged to fill an area. The plate is left
// out, and the rest of the toy runs off the edges.
class RingCloseUp {
public:
    RingCloseUp(QSizeF area, Move move, bool mirrored);

    RingScene scene(const Position& after, qreal progress) const;
    // Beside the ring, pointing the way that it goes.
    QLineF arrow() const;

private:
    QPointF mapped(QPointF point) const;

    QSizeF area_;
    Move move_;
    bool mirrored_;
    qreal unit_;
};

} // namespace hanoi
