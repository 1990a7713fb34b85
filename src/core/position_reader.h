#pragma once

#include "core/request.h"

namespace hanoi {

// One place for every piece, however many there are, or else a position in full.
using Placement = std::variant<int, Position>;

// Reads `B`, `on`, `off`, `3,2/1/` or `0110`. Spaces and letter case do not matter.
Result<Placement, RequestError> readPlacement(const Puzzle& puzzle, int places,
                                              const std::string& text);
Position positionOf(const Placement& placement, int pieces);

} // namespace hanoi
