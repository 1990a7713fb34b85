#pragma once

#include "core/program/program.h"
#include "text/phrase.h"

namespace hanoi::check {

// What is said to be wrong with a program.
struct Finding {
    std::vector<ProgramPart> parts;
    Phrase name;
    Phrase words;
};

} // namespace hanoi::check
