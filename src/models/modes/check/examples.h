#pragma once

#include "text/phrase.h"

#include <span>

namespace hanoi {

// A list to try on the empty page.
struct Example {
    Phrase title;
    const char* puzzle;
    Phrase text;
};

std::span<const Example> checkExamples();

} // namespace hanoi
