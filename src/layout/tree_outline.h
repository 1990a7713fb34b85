#pragma once

#include "layout/tree_layout.h"

namespace hanoi {

// One choice of what to leave out of a tree.
struct Folding {
    int wholeRows = 0; // Rows below the root that are drawn in full.
    int hiddenFrom = 0;
    int hiddenTo = 0; // The path's levels from hiddenFrom up to this one become a gap.
    int mostSiblings = std::numeric_limits<int>::max();
    bool roundCounts = false;
    bool showsPiles = true;
};

// Whether a call's one move is written in its node instead of beneath it.
bool mergesMoves(const Cursor& cursor, const TreeOptions& options);
bool drawsChildren(const Node& node, bool merged);

// The visible nodes with their text and their size, but not yet their places.
std::vector<TreeNode> outlineTree(const Cursor& cursor, const TreeOptions& options,
                                  const Folding& folding, bool merged);

} // namespace hanoi
