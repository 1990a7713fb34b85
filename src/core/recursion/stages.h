#pragma once

#include "core/recursion/recursion.h"

namespace hanoi {

// The moves after `begin` up to and including `end`.
struct Stage {
    Count begin;
    Count end;
    // Its last move, in which a piece moves for the first time. The stage that only finishes the
    // solution has none.
    std::optional<Move> milestone;
};

std::vector<Stage> stagesOf(const Recursion& recursion);

} // namespace hanoi
