#pragma once

#include "session/track.h"

namespace hanoi {

// What the coming move of a shortest way between rings is for. A stretch is the moves that bring
// the last ring that is out of place to its goal, where it then stays.
struct RingStretch {
    Move coming;
    Move aim;        // The move that ends the stretch, as that one ring makes it.
    Count movesLeft; // Both the coming move and the last are counted.
    int unlocks = 0; // The ring that waits for the coming move, or 0 if that ends the stretch.
};

// Empty at the end of the track.
std::optional<RingStretch> stretchAt(const Track& track, const Count& made);

} // namespace hanoi
