#pragma once

#include "check/move_list.h"
#include "program/outline.h"

namespace hanoi::program {

// Where each line begins, as the reader counts them, and then where the last one ends.
std::vector<qsizetype> lineStarts(const QByteArray& output);

// Gives each move in the traced part of the output to the act that printed it. The result is false
// if several stand on one line and it is not clear who printed which.
bool tieMoves(Recording& recording, const std::vector<check::ListedMove>& moves);
// If the recursion prints none of these moves but collects just as many, the recording as it would
// be had it printed each where it collects it.
std::optional<Recording> tiedToCollectors(const Recording& recording, const Outline& outline,
                                          int moves);

} // namespace hanoi::program
