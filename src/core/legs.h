#pragma once

#include "core/recursion/cursor.h"

#include <functional>

namespace hanoi {

// A player's moves laid along one best way. They fall into legs, which by turns follow that way
// move for move and leave it.
struct Leg {
    int first = 0; // Her moves after this many...
    int last = 0;  // ...up to this many.
    Count from;    // The moves of the way that lie before it.
    // The same at its end. It has none if she has not come back to the way.
    std::optional<Count> to = {};
    bool follows = false;
};

// `after` gives her position and its distance from the goal after so many moves. A way along which
// she goes back is joined again only where she left it, or further on.
std::vector<Leg> legsAlong(const RecursionPtr& way, int moves,
                           const std::function<std::pair<Position, Count>(int)>& after);

} // namespace hanoi
