#pragma once

#include "check/reading/reading.h"
#include "check/reading/records.h"
#include "check/reading/tokenizer.h"

namespace hanoi::check {

// Which of a shape's fields holds what. `from` is unsaid for a disc and its destination.
struct Layout {
    int from = kUnsaid;
    int to = kUnsaid;
    int label = kUnsaid;
    int step = kUnsaid;
    bool pegsAreNumbers = false;
    bool hasDirection = false; // A word or an arrow says which way the disc goes.
    bool namesSpare = false;
    bool namesDisc = false; // Words say that the label is a disc's.
    // "3 discs from A to C" speaks of a tower rather than a move.
    bool countsDiscs = false;
    // Two bare numbers that could as well be a disc and its destination.
    bool couldBeDiscToPeg = false;
};

// Works out each field from the words beside it and from how its values run. Nothing if the shape
// is not that of a move.
std::optional<Layout> layoutOf(const Shape& shape, const Tokenizer& words, int places,
                               std::optional<bool> discToPeg);

} // namespace hanoi::check
