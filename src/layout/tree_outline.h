#pragma once

#include "layout/tree_picture.h"

namespace hanoi {

// The path to the call that is to be drawn whole in this room: the largest round the cursor whose
// dots would not touch. While a larger call runs, it is the one just left, or else the next.
Path subtreeRound(const Cursor& cursor, QSizeF room, QSizeF roomOfPart, const TreeOptions& options);

// A call and all the calls under it, each reaching across its moves.
std::vector<TreeNode> outlineCalls(const Node& top, const Path& path, const TreeOptions& options);
// A call and so many rows of its calls and moves, each reaching across the ends that are under it.
std::vector<TreeNode> outlineSteps(const Node& top, int rows, const TreeOptions& options);

} // namespace hanoi
