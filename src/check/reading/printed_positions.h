#pragma once

#include "check/reading/readers.h"

namespace hanoi::check {

// Each disc's number and its peg, in the order of the numbers.
using Placing = std::vector<std::pair<std::int16_t, std::int8_t>>;

// Finds the positions that a program prints, on one line or a peg to a line, and reads the moves
// between them.
class PrintedPositions {
public:
    explicit PrintedPositions(const Problem& frame);

    // Takes a position, or one peg of it, out of a line's tokens.
    void takeFrom(int line, std::vector<Token>& tokens);
    ReadingResult reading() {
        if (badLine_ != 0)
            return notOneMove(badLine_);
        return Reading{Notation::Positions, {}, std::move(runs_)};
    }

    int count = 0;

private:
    bool add(int line, Placing discs); // False if they are no position.

    const Problem& frame_;
    Pattern whole_;
    Placing last_;
    Placing partial_;
    int pegsRead_ = 0;
    int partialLine_ = 0;
    int badLine_ = 0;
    std::vector<MoveList> runs_;
};

} // namespace hanoi::check
