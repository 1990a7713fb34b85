#pragma once

#include "core/recursion/cursor.h"

namespace hanoi {

// One call that expands into these moves, read from a table of distances.
MethodPtr moveListMethod(const std::vector<Move>& moves, const Position& goal);

// Makes the moves that lead back to a cursor's position, then all that its stack has left to do.
MethodPtr resumeMethod(const std::vector<Move>& wayBack, const Cursor& cursor);

} // namespace hanoi
