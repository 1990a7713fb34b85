#pragma once

#include "check/reading/fields.h"

namespace hanoi::check {

// What the records of one shape are to the list.
struct ShapeUse {
    enum class Role {
        Other,
        Move,
        Stray,  // Reads as a move, but stands alone in a wording of its own.
        Broken, // Part of a move, in the middle of the list.
    };
    Role role = Role::Other;
    Layout layout;
    bool isHeading = false; // A prompt, a size or a total, which may part two runs.
};

struct ShapeUses {
    std::vector<ShapeUse> uses; // One for each shape.
    int main = kUnsaid;         // The record that repeats, if any is a move.
};

ShapeUses sortShapes(const std::vector<Shape>& shapes, const Tokenizer& words, int places,
                     std::optional<bool> discToPeg);

} // namespace hanoi::check
