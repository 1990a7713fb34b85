#pragma once

#include "core/detour.h"
#include "core/recursion/cursor.h"

namespace hanoi {

// A student's moves as a list of positions, each judged by its distance. `made` names one of them
// by the moves that lead to it.
class Attempt {
public:
    // `way` is a known solution, standing at the problem's start. It bounds the distance for as
    // long as there is no solver. With neither, the distance is unknown.
    Attempt(Problem problem, std::optional<Cursor> way, SolverPtr solver);

    const Problem& problem() const { return problem_; }
    // Judges every move again, exactly.
    void setSolver(SolverPtr solver);
    bool isExact() const { return solver_ != nullptr; }

    // A legal move replaces all that came after that position.
    std::optional<Refusal> play(int made, Move move);
    void cutAfter(int made) { turns_.resize(made + 1); }

    int movesRecorded() const { return static_cast<int>(turns_.size()) - 1; }
    const Position& positionAfter(int made) const { return turns_[made].position; }
    bool isSolvedAfter(int made) const {
        return problem_.rules->reached(positionAfter(made), problem_.goal);
    }

    // Moves are numbered from 1.
    Move move(int number) const { return turns_[number].move; }
    // The fewest moves left after this many, or only an upper bound unless isExact().
    const std::optional<Count>& distanceAfter(int made) const { return turns_[made].distance; }
    // 1 + the distance after - the distance before, so 0 is optimal. Known only if isExact().
    std::optional<Count> costOf(int number) const;
    bool followsWay(int number) const;
    // The first move that cost something or, without a solver, that left the known way.
    std::optional<int> firstDetour(int made) const;

    // The detour that this move is part of, as far as it has gone after `made` moves. Its reason is
    // left out unless it is wanted, since it takes a plan to find.
    std::optional<Stretch> detourAt(int number, int made, bool withReason = true) const;

    // The way on, as short as the distance says. Null while that is unknown.
    RecursionPtr plan(int made) const;
    // The known way at that position, if it passes through it and no shorter one is known.
    std::optional<Cursor> wayAfter(int made) const;
    // The known way as it was given.
    std::optional<Cursor> wayAtStart() const;

private:
    struct Turn {
        Move move;
        Position position;
        std::optional<Count> distance = {};
        Count anchor = 0; // The move of the known way from which this position is reached...
        int strayed = 0;  // ...in this many moves.
        int parent = 0;   // If it has strayed: the turn that is one move nearer to the way.
    };

    void locate(Turn& turn) const;
    bool isOnShortestWay(const Turn& turn) const;
    void track(Turn& turn) const;
    void judge(Turn& turn) const;
    Cursor wayAt(const Count& move) const;

    Problem problem_;
    RecursionPtr way_;
    SolverPtr solver_;
    std::vector<Turn> turns_;
};

} // namespace hanoi
