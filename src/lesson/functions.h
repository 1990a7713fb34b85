#pragma once

#include "core/puzzle.h"

#include <span>

namespace hanoi::lesson {

// What an expression may ask the engine.
struct Function {
    struct Range {
        std::int64_t lowest;
        std::int64_t highest;
    };

    std::string_view name;
    std::vector<Range> arguments;
    // Nothing if the arguments are each in range but do not go together.
    std::optional<Count> (*call)(const std::vector<Count>&);
};

std::span<const Function> functions();
// The expression for the moves of a whole puzzle, on its fewest pegs.
std::string movesExpression(const Puzzle& puzzle, int size);

} // namespace hanoi::lesson
