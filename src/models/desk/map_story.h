#pragma once

#include "paint/map_drawing.h"

namespace hanoi {

class Desk;

// What the map tells of the moment that a desk shows. `known` is the way of an earlier story of
// the same track, which spares solving it again.
MapStory mapStoryOf(const Desk& desk, const RecursionPtr& known = {});

} // namespace hanoi
