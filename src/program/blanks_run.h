#pragma once

#include "program/run.h"

namespace hanoi::program {

// The lines of the blanks, in a recording. The three in the body keep these numbers in any order.
enum BlankLine { HeadLine = 1, BaseLine, FirstLine, MoveLine, SecondLine, TopLine };
// As the run's tree has it.
constexpr std::string_view tagOf(BlankLine line) {
    return std::string_view("0123456").substr(line, 1);
}

// Records what the filled blanks do, as a tracer would. It needs no tool.
Run runBlanks(const Program& program, const Problem& problem);
// The fewest discs on which the program fails, if it ever does.
std::optional<int> failingSize(const Program& program, int from, int to);

} // namespace hanoi::program
