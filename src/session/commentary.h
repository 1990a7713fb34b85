#pragma once

#include "session/game.h"
#include "text/wording.h"

namespace hanoi {

enum class Tone { Neutral, Good, Warning };

struct Remark {
    Phrase text;
    Tone tone = Tone::Neutral;
};

// What a teacher may hold back while a student plays.
struct Disclosure {
    bool judging = true;
    bool reasons = true;
};

// The sentence under the board in Play.
Remark commentOn(const Game& game, const Wording& wording, Disclosure disclosure);
// A few words under one move of the list. Empty while nothing is known of it.
Remark verdictOn(const Attempt& attempt, int number);
// A finished attempt against the optimum.
Phrase summaryOf(const Attempt& attempt);

} // namespace hanoi
