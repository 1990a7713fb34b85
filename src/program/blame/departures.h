#pragma once

#include "program/blame/evidence.h"

namespace hanoi::program {

// Holds each call of the recursion to its own promise, whoever gave it that. The result has the
// first departure of each part, in the order of the run.
std::vector<Culprit> departuresIn(const Evidence& evidence, const Roles& roles,
                                  const Promises& promises);

// How a call that was given one task departs from another, if it does.
std::optional<Culprit::Slip> slipBetween(const Promise& given, const Promise& needed);

} // namespace hanoi::program
