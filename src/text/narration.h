#pragma once

#include "core/recursion/cursor.h"
#include "text/wording.h"

namespace hanoi {

// What has just happened, and why.
Phrase narrate(const Wording& wording, const Cursor& cursor);
// What a frame of the stack is doing or waiting for.
Phrase activityOf(const Wording& wording, const Frame& frame);
// The tag of the line of code that has just run, or that control has come back to.
std::string_view currentLine(const Cursor& cursor);

} // namespace hanoi
