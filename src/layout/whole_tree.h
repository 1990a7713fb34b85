#pragma once

#include "layout/tree_layout.h"

namespace hanoi {

// Every call of a tree that has so many rows, each above the middle of its moves and in the
// roomiest form that its neighbours leave room for. Nothing, if even dots would touch.
std::optional<TreePicture> layOutWholeTree(const Cursor& cursor, QSizeF area,
                                           const TreeOptions& options, int rows);

} // namespace hanoi
