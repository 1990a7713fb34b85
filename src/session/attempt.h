#pragma once

#include "core/problem.h"
#include "core/recursion/cursor.h"

namespace hanoi {

// A student's moves as a list of positions and a cursor into it, each judged by its distance.
class Attempt {
public:
    // `way` is a known solution, standing at the problem's start. It bounds the distance for as
    // long as there is no solver. With neither, the distance is unknown.
    Attempt(Problem problem, std::optional<Cursor> way, SolverPtr solver);

    const Problem& problem() const { return problem_; }
    // Judges every move again, exactly.
    void setSolver(SolverPtr solver);
    bool isExact() const { return solver_ != nullptr; }

    // A legal move replaces whatever could have been redone.
    std::optional<Refusal> play(Move move);
    // Undoes or redoes until this many moves are made.
    bool goTo(int moves);

    int movesMade() const { return made_; }
    int movesRecorded() const { return static_cast<int>(turns_.size()) - 1; }
    const Position& position() const { return turns_[made_].position; }
    bool isSolved() const { return problem_.rules->reached(position(), problem_.goal); }

    // Moves are numbered from 1.
    Move move(int number) const { return turns_[number].move; }
    // The fewest moves left after this many, or only an upper bound unless isExact().
    const std::optional<Count>& distanceAfter(int moves) const { return turns_[moves].distance; }
    const std::optional<Count>& distance() const { return distanceAfter(made_); }
    // 1 + the distance after - the distance before, so 0 is optimal. Known only if isExact().
    std::optional<Count> costOf(int number) const;
    bool followsWay(int number) const;
    // The first move that cost something or, without a solver, that left the known way.
    std::optional<int> firstDetour() const;

    // The way on from here, as short as distance() says. Null while that is unknown.
    RecursionPtr plan() const;
    // The known way at this position, if it passes through it and no shorter one is known.
    std::optional<Cursor> wayHere() const;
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
    int made_ = 0;
};

} // namespace hanoi
