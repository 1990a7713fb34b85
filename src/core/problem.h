#pragma once

#include "core/puzzle.h"

namespace hanoi {

// A puzzle with its start and its goal.
struct Problem {
    Variant variant;
    RulesPtr rules;
    Position start;
    Position goal;

    static Problem between(const Variant& variant, int from, int to);
    // Between the ends that its kind of board usually has.
    static Problem usual(const Variant& variant);

    const Puzzle& puzzle() const { return *variant.puzzle; }
    const BoardKind& board() const { return *puzzle().board; }
    // The places of a whole problem's start and goal. A tower of no discs has the usual ones.
    std::pair<int, int> ends() const;
    // From one whole tower to another, or between all on and all off.
    bool isWhole() const;
    // Whether there is a solver at this size. Without one, only a whole start is allowed.
    bool isExact() const;
    // The same problem by the shortest known method.
    Problem byBestMethod() const;

    // A move as the listings print it: `1 A C`, or `-3`.
    std::string printed(Move move) const;

    // Builds a table where the puzzle needs one. Null if it is cancelled or not exact.
    SolverPtr makeSolver(const Progress& progress = {}) const;
    // The chosen method if the problem is whole, else the solver's way. Null if it needs a solver
    // and is given none.
    RecursionPtr solution(const Solver* solver) const;

    bool operator==(const Problem& other) const {
        return variant == other.variant && start == other.start && goal == other.goal;
    }
};

// The classic tower between two pegs.
Problem towerProblem(int discs, int from, int to);

// The place of a whole tower with every pair in order, or of rings that are all on or all off.
std::optional<int> wholePlace(const Position& position);

// The moves of a whole problem of any size, by formula.
Tally countWhole(const Variant& variant, int from, int to);

// The solution and its count, with a solver built on the spot only where one is needed.
RecursionPtr solve(const Problem& problem);
Tally tallyOf(const Problem& problem, const Recursion& solution);

} // namespace hanoi
