#pragma once

#include "core/puzzle.h"
#include "layout/plot_layout.h"
#include "text/phrase.h"

namespace hanoi {

// The total when the first call parks 1, 2, ... n - 1 discs.
std::vector<Count> splitTotals(const Variant& variant);
// Those totals, with the best and the chosen split marked.
Plot plotOfSplits(const Variant& variant, int chosen);
// Moves against discs on 3 to 8 pegs, and by two-aside.
Plot plotOfGrowth(const Variant& variant, Language language);

} // namespace hanoi
