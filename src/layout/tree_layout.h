#pragma once

#include "layout/tree_picture.h"

namespace hanoi {

// The whole tree if even its dots fit, with each call above its moves on a timeline. Otherwise the
// largest subtree round the cursor is drawn so, under a line of the calls that lead to it.
// A way without calls is a list of its moves.
TreePicture layOutTree(const TreeMoment& moment, QSizeF area, const TreeOptions& options);

} // namespace hanoi
