#pragma once

#include "core/program/program.h"

namespace hanoi {

// A program while its blanks are being filled. Each holds one of three choices, numbered as in
// BaseCase, PegRole or MoveOrder, or as the pegs are.
class Draft {
public:
    static constexpr int kEmpty = -1;
    // The first blank of each part.
    static constexpr int kBase = 0, kFirst = 1, kSecond = 4, kMove = 7, kOrder = 9, kTop = 10;
    static constexpr int kBlanks = 13;

    // Empty but for the top call.
    Draft();
    explicit Draft(const Program& program);

    int at(int blank) const { return blanks_.at(blank); }
    // A peg that the same line already names changes places with this blank's.
    void fill(int blank, int choice);
    // The first empty blank from this one on, going round; kEmpty if there is none.
    int nextEmpty(int from) const;
    std::optional<Program> program() const;

private:
    std::array<int, kBlanks> blanks_{};
};

// Right programs with one part made wrong.
std::vector<Program> bugExercises();

} // namespace hanoi
