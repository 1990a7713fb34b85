#pragma once

#include "core/program/program.h"

namespace hanoi {

// A program while its blanks are being filled. Each holds one of three choices, numbered as in
// the fields of a Program.
class Draft {
public:
    static constexpr int kEmpty = -1;
    // The first blank of each part.
    static constexpr int kBase = 0, kFirst = 1, kSecond = 4, kMove = 7, kOrder = 9, kTop = 10;
    static constexpr int kAction = 13, kFirstSize = 14, kSecondSize = 15;
    static constexpr int kBlanks = 16;

    // Empty but for the top call.
    Draft();
    explicit Draft(const Program& program);

    int at(int blank) const { return choices_.at(blank); }
    // A peg that the same line already names changes places with this blank's.
    void fill(int blank, int choice);
    // Those that the program has, in the order of reading. Without a base case it has no action.
    std::vector<int> blanks() const;
    // The blank so many places on from this one; kEmpty past either end.
    int neighbour(int blank, int places) const;
    // The first empty blank from this one on, going round; kEmpty if there is none.
    int nextEmpty(int from) const;
    std::optional<Program> program() const;

private:
    std::array<int, kBlanks> choices_{};
};

// Right programs with one part made wrong.
std::vector<Program> bugExercises();

} // namespace hanoi
