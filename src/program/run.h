#pragma once

#include "core/recursion/cursor.h"
#include "program/blame/blame.h"

namespace hanoi::program {

inline constexpr int kMostMoves = 100'000; // That a run is replayed for.

// A recorded run on a board, whether of a student's own program or of Build's blanks. As in a
// checked list, a move takes its peg's top disc.
struct Run {
    Problem problem;
    Recording recording = {};
    std::vector<Move> printed = {};       // Each with the disc that it names, or 0.
    std::vector<qsizetype> lineEnds = {}; // Of each of those, in a real program's output.
    std::vector<Move> moves = {};         // The legal ones, with the discs that they really carry.
    std::vector<Position> positions = {}; // At the start and after each of them.
    std::optional<Refusal> refusal = {};
    bool overflows = false;
    bool isRight = false;
    int firstBadMove = 0; // Counted from 1. 0 if there is none.

    // The refused move, the deepest call that is shown, or the end of the trace.
    std::optional<Cursor> stop = {};
    std::optional<Culprit> culprit = {};

    // Makes the printed moves, up to the first that is refused.
    void replay();
    Path pathOf(int call) const;
    // The bytes that have been printed by this moment.
    qsizetype printedAt(const Cursor& cursor) const;
    // The same up to the end of this move's line, which may lie past the trace.
    qsizetype printedThrough(int move) const { return move > 0 ? lineEnds[move - 1] : 0; }
};

// A recursion that never stops is followed well past where a right one would turn back.
int deepestShown(const Problem& problem);

// Builds the run's call tree, and sets its stop and its culprit. `routine` says whose names the
// calls go by: the student's own, or the textbook's.
void addCalls(Run& run, const Outline& outline, const std::optional<Understanding>& understanding,
              Routine routine);

} // namespace hanoi::program
