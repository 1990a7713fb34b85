#pragma once

#include "check/judge.h"
#include "session/commentary.h"

namespace hanoi {

// A Desk::Mood, for QML.
inline int moodOf(check::Verdict verdict) {
    return static_cast<int>(verdict == check::Verdict::Optimal      ? Tone::Good
                            : verdict == check::Verdict::Unreadable ? Tone::Neutral
                                                                    : Tone::Warning);
}

} // namespace hanoi
