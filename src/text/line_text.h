#pragma once

#include "core/recursion/cursor.h"
#include "text/listing.h"
#include "text/wording.h"

namespace hanoi {

// The tag of the line that a frame is at, or waits at.
std::string_view lineOf(const Frame& frame);
// What stands beside that line: a call's arguments worked out, a test's answer, or a move.
Phrase workedOut(const Wording& wording, const Frame& frame, bool hasReturned, CodeForm form);

} // namespace hanoi
