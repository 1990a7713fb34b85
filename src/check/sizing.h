#pragma once

#include "check/reading/reading.h"
#include "core/request.h"

namespace hanoi::check {

Result<Setting, RequestError> settingFor(const Request& request);
// The problem that a run is judged against: of the given size, or else of the size that it shows.
// Nothing if that is more than a board holds.
std::optional<Problem> problemFor(const Setting& setting, const MoveList& list);

} // namespace hanoi::check
