#pragma once

#include "session/game.h"

namespace hanoi {

// The sentence under the board in Play.
Remark commentOn(const Game& game, const Wording& wording, Disclosure disclosure);
// The same for any position of an attempt, without a hint or a refusal.
Remark commentOn(const Attempt& attempt, int made, const Wording& wording, Disclosure disclosure);
// A few words under one move of the list. Empty while nothing is known of it.
Remark verdictOn(const Attempt& attempt, int number);
// An attempt that is solved after these moves, against the optimum.
Phrase summaryOf(const Attempt& attempt, int made);

} // namespace hanoi
