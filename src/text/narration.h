#pragma once

#include "core/recursion/cursor.h"
#include "text/wording.h"

namespace hanoi {

// What has just happened, and why.
Phrase narrate(const Wording& wording, const Cursor& cursor);
// The same for a frame that waits lower on the stack.
Phrase narrateWaiting(const Wording& wording, const Frame& frame);
// The call that a frame is at, as advice to a player who has not met calls.
Phrase subGoalOf(const Wording& wording, const Frame& caller);

} // namespace hanoi
