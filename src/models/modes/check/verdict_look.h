#pragma once

#include "check/judge.h"
#include "session/remark.h"

namespace hanoi {

inline Tone toneOf(check::Verdict verdict) {
    return verdict == check::Verdict::Optimal      ? Tone::Good
           : verdict == check::Verdict::Unreadable ? Tone::Neutral
                                                   : Tone::Warning;
}

// The name of an icon. A cross is kept for a list that breaks a rule.
inline QString signOf(check::Verdict verdict) {
    switch (verdict) {
    case check::Verdict::Optimal: return "tick";
    case check::Verdict::Illegal: return "close";
    case check::Verdict::Unreadable: return "minus";
    default: return "alert";
    }
}

} // namespace hanoi
