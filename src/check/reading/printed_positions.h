#pragma once

#include "check/reading/reading.h"
#include "check/reading/token.h"

namespace hanoi::check {

// Finds the positions that a program prints, on one line or a peg to a line, and reads the moves
// between them.
class PrintedPositions {
public:
    explicit PrintedPositions(const Setting& setting) : setting_(setting) {}

    // Takes a position, or one peg of it, out of a line's tokens.
    void takeFrom(int line, std::vector<Token>& tokens);
    std::size_t count() const { return count_; }
    ReadingResult reading(const Choices& choices);

private:
    using Pile = std::vector<std::uint32_t>;
    using Piles = std::vector<Pile>;

    void takeWhole(int line, std::vector<Token>& tokens);
    bool takePeg(int line, Tokens tokens);
    void add(int line, Piles piles);
    bool beginRun(int line, const Piles& piles);

    const Setting& setting_;
    std::size_t count_ = 0;
    Piles last_;
    Piles partial_;
    int partialLine_ = 0;
    std::vector<MoveList> runs_;
    int badLine_ = 0;
};

} // namespace hanoi::check
