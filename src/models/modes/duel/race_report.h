#pragma once

#include "layout/plot_layout.h"
#include "models/modes/duel/players.h"
#include "models/modes/duel/referee.h"

namespace hanoi {

using TwoAttempts = std::array<const Attempt*, 2>;

// "1:07" while it runs, and "1:07.3" once that side has finished.
QString clockFaceOf(const Referee& referee, int side);
// What the class is told: the rules, how the race stands, or who has won and why.
Phrase announcementOf(const Referee& referee, const Players& players);
// The first move in which the two ways differ.
Phrase partingOf(const TwoAttempts& attempts, const Players& players, const Wording& wording);
// The moves to go after each move. Both attempts must know their distances.
Plot plotOfBoth(const TwoAttempts& attempts, const Players& players, Language language);

} // namespace hanoi
