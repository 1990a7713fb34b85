#pragma once

#include "core/legs.h"
#include "layout/tree_picture.h"

#include <QLineF>

namespace hanoi {

// A leg that leaves the best way, as a curve that hangs beneath the timeline.
struct Bypass {
    Leg leg;
    Cubic curve;

    // Where she is on it after so many of her moves.
    QPointF pointAfter(int made) const;
};

// The tree of a best way, with the calls that a player carried out marked as done, and her own path
// beneath it.
struct ReviewPicture {
    TreePicture tree;
    QLineF line = {}; // The timeline, for as many moves of the way as it shows.
    Count moves = {}; // Those moves.
    QList<QLineF> followed = {};
    std::vector<Bypass> bypasses = {};
    qreal unit = 0;

    qreal xOf(const Count& move) const;
    // Nothing where that is outside the part that is shown.
    std::optional<QPointF> pointAfter(int made, const std::vector<Leg>& legs) const;
};

// Of a large tree it shows the part round the cursor.
ReviewPicture layOutReview(const Cursor& way, const std::vector<Leg>& legs, QSizeF area,
                           TreeOptions options);

} // namespace hanoi
