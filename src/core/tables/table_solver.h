#pragma once

#include "core/solver.h"

namespace hanoi {

// Exact distances from a breadth-first search out from the goal, for the puzzles that have no
// formula. Both return null when cancelled.
SolverPtr orderedPairsSolver(RulesPtr rules, const Position& goal, const Progress& progress);
SolverPtr morePegsSolver(RulesPtr rules, const Position& goal, const Progress& progress);

} // namespace hanoi
