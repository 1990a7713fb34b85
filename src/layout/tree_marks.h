#pragma once

#include "layout/tree_picture.h"

namespace hanoi {

// Shows a moment in a picture, and moves none of its nodes to do so. Each is given its state, and
// calls on the stack that have no place of their own are hung under their callers.
void markMoment(TreePicture& picture, const TreeMoment& moment, const TreeOptions& options);

} // namespace hanoi
