#pragma once

#include "check/reading/reading.h"
#include "check/reading/tokenizer.h"

namespace hanoi::check {

// What one line of a ring list says, without its other words.
struct RingLine {
    std::vector<Token> items; // Numbers, On and Off.
    std::optional<std::uint32_t> step;
    std::uint64_t bits = 0;
    int width = 0; // Of the printed position, if there is one.
    bool isHeading = false;
    bool hasWords = false;
    bool namesRing = false;

    bool hasDirection() const { return has(items, Kind::On) || has(items, Kind::Off); }
};

// Reads a line. Its last bit string is a position if it has this width, or any for `kUnsaid`.
RingLine readRingLine(Tokenizer& words, std::string_view bytes, int width);

} // namespace hanoi::check
