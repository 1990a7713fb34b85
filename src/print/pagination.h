#pragma once

#include "print/block.h"
#include "print/document.h"

namespace hanoi {

// The part of an A4 page that blocks fill. The footer is below it.
inline constexpr QRectF kTextArea(90, 80, 1010, 1490);
inline constexpr qreal kTextWidth = kTextArea.width();

// A4 pages, each with the title and its number at the foot.
Document paginated(const QString& title, const Blocks& blocks);
// One page that is just large enough.
Document onOnePage(const QString& title, const Blocks& blocks, qreal width);

} // namespace hanoi
