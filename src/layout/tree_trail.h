#pragma once

#include "layout/tree_picture.h"

namespace hanoi {

// The height that a trail takes, with the edge that leads down from it.
qreal trailHeight(const TreeOptions& options);

// The calls from the root down to the caller of a subtree, from left to right in one line. Levels
// that there is no room for become gaps, but never the root, nor the one at `keptLevel`.
std::vector<TreeNode> layOutTrail(const Node& root, const Path& subtree, int keptLevel,
                                  const QRectF& room, const TreeOptions& options);

} // namespace hanoi
