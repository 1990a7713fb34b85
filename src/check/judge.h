#pragma once

#include "check/diagnosis.h"
#include "core/detour.h"

namespace hanoi::check {

enum class Verdict { Optimal, Longer, WrongPeg, Unfinished, Illegal, WrongLabels, Unreadable };

struct Fault {
    std::size_t move = 0; // Counted from 1.
    ListedMove listed;
    // Why the rules refuse the move. There is none for a wrong label.
    std::optional<Refusal> refusal;
    int rightLabel = kUnsaid; // Of the disc on top, where the list names another.
};

struct Detour {
    std::size_t move = 0; // Counted from 1.
    int line = 0;
    Move made;
    std::vector<Move> better;
};

struct Judgement {
    Problem problem;
    Verdict verdict = Verdict::Unreadable;
    std::size_t moves = 0;
    Tally minimum;
    std::size_t legalMoves = 0; // Before the first illegal one.
    Position end;               // After those.
    std::optional<Fault> fault;
    // Never known past the size of a puzzle's table: see Problem::isExact.
    std::optional<Detour> detour;
    std::vector<Stretch> stretches; // The first hundred.
    std::optional<Count> movesLeft;
    std::vector<Move> bestNext; // The moves that bring `end` nearer to the goal.
    bool optimalForItsPeg = false;
    std::optional<Diagnosis> diagnosis;
};

// As the command line spells them.
QString idOf(Verdict verdict);
QString reasonOf(const Fault& fault);

// The move that a listed one stands for in this position.
Move moveFor(const Problem& problem, const Position& position, const MoveList& list,
             std::size_t index);
// The position after the first `moves` of a list, which must be legal.
Position positionAfter(const Problem& problem, const MoveList& list, std::size_t moves);

// Judges moves that are already read. It keeps the tables that it builds, so one judge should serve
// a whole class, on one thread.
class Judge {
public:
    // Nothing if it is cancelled.
    std::optional<Judgement> judge(const Problem& problem, const MoveList& list,
                                   const Progress& progress = {});

private:
    SolverPtr solverFor(const Problem& problem, const Progress& progress);
    std::optional<Tally> fewestMoves(const Problem& problem, const Progress& progress);

    std::vector<std::pair<Problem, SolverPtr>> solvers_;
};

} // namespace hanoi::check
