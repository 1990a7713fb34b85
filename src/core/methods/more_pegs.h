#pragma once

#include "core/count.h"
#include "core/recursion/method.h"

namespace hanoi {

// Parks the top k discs using every peg, carries the rest with one peg fewer, and brings the k
// back. `split` fixes the first k; 0 takes the best, as every inner call does.
MethodPtr frameStewartMethod(int discs, int pegs, int from, int to, int split);
Count frameStewartMoves(int discs, int pegs);
Count movesWithSplit(int discs, int pegs, int split);

// On four pegs: n - 2 discs aside, the last two in three moves, and the n - 2 back.
MethodPtr twoAsideMethod(int discs, int from, int to);
Count twoAsideMoves(int discs);

} // namespace hanoi
