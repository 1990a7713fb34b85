#include "lesson/editing/problem_edits.h"

#include <algorithm>

namespace hanoi::lesson {

bool startsWhole(const Puzzle& puzzle) {
    return puzzle.tableLimit != nullptr;
}

Problem withPuzzle(const Problem& problem, const Puzzle& puzzle) {
    if (&puzzle == &problem.puzzle())
        return problem;
    const int size =
        puzzle.board == &problem.board() ? problem.variant.size : puzzle.board->sizePresets.front();
    return Problem::usual({&puzzle, size, puzzle.fewestPlaces});
}

Problem withSize(const Problem& problem, int size) {
    Variant variant = problem.variant;
    variant.size = std::clamp(size, 1, kMaxSize);
    variant.split = 0;
    const int pieces = problem.start.pieceCount();
    if (pieces == 0)
        return Problem::usual(variant);
    // New pieces are the largest, and go beneath the one that was.
    Problem sized =
        Problem::between(variant, problem.start.placeOf(pieces), problem.goal.placeOf(pieces));
    for (int piece = 1; piece <= std::min(pieces, sized.start.pieceCount()); ++piece) {
        sized.start.put(piece, problem.start.placeOf(piece));
        sized.goal.put(piece, problem.goal.placeOf(piece));
    }
    sized.start.setReversedPairs(problem.start.reversedPairs() & bitsUpTo(variant.size));
    return sized;
}

Problem withPegs(const Problem& problem, int pegs) {
    const Puzzle& puzzle = problem.puzzle();
    pegs = std::clamp(pegs, puzzle.fewestPlaces, puzzle.mostPlaces);
    return pegs == problem.variant.places ? problem
                                          : Problem::usual({&puzzle, problem.variant.size, pegs});
}

Problem withPiecePut(const Problem& problem, Move move) {
    if (startsWhole(problem.puzzle())) {
        const auto [from, to] = problem.ends();
        return Problem::between(problem.variant, move.to, move.to == to ? from : to);
    }
    Problem changed = problem;
    changed.rules->make(changed.start, move);
    return changed;
}

Problem withGoal(const Problem& problem, int place) {
    Problem changed = problem;
    changed.goal = Position(problem.goal.pieceCount(), place);
    if (problem.start == changed.goal)
        changed.start = problem.goal;
    return changed;
}

} // namespace hanoi::lesson
