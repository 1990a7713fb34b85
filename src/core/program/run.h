#pragma once

#include "core/problem.h"
#include "core/program/program.h"
#include "core/recursion/cursor.h"

namespace hanoi {

// A program carried out on a board. As in a checked list, a move takes its peg's top disc.
struct Run {
    enum class Ending { Solved, Illegal, WrongPeg, Unsolved, Endless };

    Cursor stop; // The refused move, the deepest call that is shown, or the last return.
    Ending ending = Ending::Solved;
    std::vector<Move> moves = {};         // The legal ones, with the discs that they really carry.
    std::vector<Position> positions = {}; // At the start and after each of them.
    std::optional<Refusal> refusal = {};
};

CallPegs pegsOf(const Call& call);
Problem towerProblem(int discs, int from, int to);
Run runProgram(const Program& program, const Problem& problem);
// The fewest discs on which the program fails, if it ever does.
std::optional<int> failingSize(const Program& program, int from, int to);

} // namespace hanoi
