#pragma once

#include "layout/tree_picture.h"

namespace hanoi {

// Joins each node to its parent, and the current call to its own moves on the timeline.
void addLines(TreePicture& picture, const TreeOptions& options);

} // namespace hanoi
