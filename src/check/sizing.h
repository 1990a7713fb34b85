#pragma once

#include "check/reading/reading.h"
#include "core/request.h"

namespace hanoi::check {

// On towers the goal may also be "any".
Result<Setting, RequestError> settingFor(Request request);
// The setting with the ends that a run states, or one for each peg that may be its goal.
std::vector<Setting> settingsFor(const Setting& setting, const MoveList& list);
// The size that is given, or else that the text states, or else 0.
int knownSize(const Setting& setting, const MoveList& list);
// The problem that a run is judged against: of the given size, or else of the size that it shows.
// Nothing if that is more than a board holds.
std::optional<Problem> problemFor(const Setting& setting, const MoveList& list);
// The size is open unless it is given, or the problem's ends fit no other. The goal is open if
// it is the usual one.
Setting settingFor(const Problem& problem, bool sizeIsGiven);
// The size at which a whole problem like this one takes just so many moves, if there is one.
std::optional<int> sizeTaking(const Problem& problem, std::size_t moves);
// The most discs that a list ever has away from a peg.
int discsTaken(const MoveList& list, int peg);
// The setting's problem between whole towers of another size.
Problem resized(const Setting& setting, int size);

} // namespace hanoi::check
