#pragma once

#include "core/detour.h"
#include "text/wording.h"

namespace hanoi {

// Why a stretch of moves was a detour.
Phrase explain(const Wording& wording, const DetourReason& reason);
// The same, said before its first move: what to aim at in its place.
Phrase adviceFrom(const Wording& wording, const DetourReason& reason);

} // namespace hanoi
