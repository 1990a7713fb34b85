#pragma once

#include "layout/review_layout.h"
#include "theme/palette.h"

class QPainter;

namespace hanoi {

// `sizes` has the size of the piece in each of the player's moves, and `wasted` what they have cost
// so far, from none of them to all.
void paintReview(QPainter& painter, const ReviewPicture& picture, const QList<int>& sizes,
                 const std::vector<Count>& wasted, const Palette& palette);

} // namespace hanoi
