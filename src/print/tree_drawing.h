#pragma once

#include "layout/tree_picture.h"
#include "print/block.h"

namespace hanoi {

TreeOptions printedTreeOptions(const Wording& wording, Language language);

// As the screen would show it in a pane of this width that is as tall as it needs.
TreePicture treeWithin(const Cursor& cursor, qreal width, const TreeOptions& options);
// Wide enough to label the whole tree, if that is of a size to be read, or else the part of it that
// is round the cursor.
TreePicture fullestTree(const Cursor& cursor, TreeOptions options);
// Nothing is marked in it, and every node has room to be written in: the whole tree if it is small,
// or else its top rows.
TreePicture treeToFillIn(const RecursionPtr& recursion, qreal width, TreeOptions options);

// With its moves beneath it, of which so many are made.
Block treeBlock(const TreePicture& picture, const std::optional<Count>& movesMade, qreal width);

} // namespace hanoi
