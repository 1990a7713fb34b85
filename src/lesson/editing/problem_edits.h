#pragma once

#include "core/problem.h"

// Changes to a lesson's board. Each gives a problem that a lesson can have.
namespace hanoi::lesson {

// A puzzle that needs a table of distances starts as one whole tower.
bool startsWhole(const Puzzle& puzzle);

// The size stays if the toy is of the same kind.
Problem withPuzzle(const Problem& problem, const Puzzle& puzzle);
// The pieces that are left stay where they are.
Problem withSize(const Problem& problem, int size);
Problem withPegs(const Problem& problem, int pegs);
// The start after a piece is put elsewhere by hand.
Problem withPiecePut(const Problem& problem, Move move);
// Every piece is to reach this place. A whole start that stands there changes places with the goal.
Problem withGoal(const Problem& problem, int place);

} // namespace hanoi::lesson
