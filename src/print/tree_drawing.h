#pragma once

#include "layout/tree_layout.h"
#include "print/block.h"

namespace hanoi {

TreeOptions printedTreeOptions(const Wording& wording, Language language);

// As many whole rows as nearly fit the width, and under them the path to the cursor. The picture is
// as tall as it needs to be.
TreePicture treeWithin(const Cursor& cursor, qreal width, const TreeOptions& options,
                       int mostRows = 64);
// The whole tree, however wide, if it is of a size to be read. Else its top and the cursor's path.
TreePicture fullestTree(const Cursor& cursor, const TreeOptions& options);
bool hasFoldedCalls(const TreePicture& picture);

// Centred in the width, and shrunk if it is wider.
Block treeBlock(const TreePicture& picture, const TreeOptions& options, qreal width);

} // namespace hanoi
