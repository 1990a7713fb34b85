#pragma once

#include "layout/tree_words.h"

namespace hanoi {

bool hasDots(const std::vector<TreeNode>& nodes);

// Gives the node this wording at this size of type, and the size of box that it needs.
void dress(TreeNode& node, TreeWords::Choice choice, qreal textSize, const TreeOptions& options);

// Stands each node above the middle of its reach, of which one unit is `pitch` wide and the first
// begins at `left`. It takes the fullest form that its neighbours and the height leave room for.
// Returns the bottom, which is past that of the room only if the rows cannot be made to fit.
qreal placeInRows(std::vector<TreeNode>& nodes, const QRectF& room, qreal left, qreal pitch,
                  const TreeOptions& options);

} // namespace hanoi
