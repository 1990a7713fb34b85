#pragma once

#include "program/run.h"

namespace hanoi::program {

// The calls of a run up to this time, as the same tree that a method gives. Each act is one part of
// its call, and the tag of a line is its number.
RecursionPtr recordedTree(const Run& run, const Outline& outline,
                          const std::optional<Understanding>& understanding, Routine routine,
                          int until);

} // namespace hanoi::program
