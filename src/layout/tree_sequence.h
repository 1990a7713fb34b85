#pragma once

#include "layout/tree_picture.h"

namespace hanoi {

// For nodes that have no branches to show. Each returns the bottom, which may be past the room's.

// The first node on top, and the others in lines beneath it.
qreal placeInLines(std::vector<TreeNode>& nodes, const QRectF& room, const TreeOptions& options);
// Each a step lower than the last, on stairs that turn at the sides.
qreal placeOnStairs(std::vector<TreeNode>& nodes, const QRectF& room, const TreeOptions& options);

} // namespace hanoi
