#pragma once

#include "core/program/program.h"
#include "core/recursion/method.h"

namespace hanoi::program {

// What a call of the recursion has to do, by its own arguments.
struct Promise {
    int size = 0; // Discs, or pairs.
    int from = kScattered;
    int spare = kScattered;
    int to = kScattered;
    std::optional<bool> reversed = {}; // What its flag says of its bottom pair.

    bool hasThreePegs() const {
        return from >= 0 && spare >= 0 && to >= 0 && from != spare && from != to && spare != to;
    }
    Promise first() const { return {size - 1, from, to, spare, false}; }
    Promise second() const { return {size - 1, spare, from, to, true}; }
    // The pegs of the moves that keep it, for so many discs of each size.
    std::vector<Move> moves(int each) const;
};

// A place where a call departs from what its promise needs.
struct Culprit {
    enum class Slip {
        Size, // This and the next two: the marked call was given the wrong task.
        Pegs,
        Flag,
        FlagUse, // It prints a pair in another order than its flag asks for.
        Move,
        Label,
        EarlyMove,
        LateMove,
        Missing, // The part is not there.
        Extra,
        StopsEarly,
        SkipsItsMove,
        MovesAtZero,
        GoesOn, // After the move of its base case.
        NeverStops,
    };

    Slip slip;
    ProgramPart part;
    int call = 0; // The one that is marked.
    int time = 0;
    int line = 0; // 0 where no one line is surely at fault.
    // For a wrong move or label, the size is the disc.
    Promise given = {};
    Promise needed = {};
};

} // namespace hanoi::program
