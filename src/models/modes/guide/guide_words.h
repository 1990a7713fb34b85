#pragma once

#include "models/modes/guide/stretch.h"

namespace hanoi {

Phrase howToCopy(bool isLost);
// What the hands do with the real toy.
Phrase handsFor(Move move);
// Where the stretch leads, and why its coming move is needed.
Phrase aimOf(const RingStretch& stretch);
Phrase reasonOf(const RingStretch& stretch);

} // namespace hanoi
