#pragma once

#include "core/program/run.h"
#include "session/commentary.h"

namespace hanoi {

// What a program has just done. It claims no purpose for the step, since the program may be wrong.
Phrase narrateRun(const Run& run, const Cursor& cursor, const Wording& wording);
// How the run ended. `failsAt` is a size that the program gets wrong.
Remark verdictOnRun(const Run& run, const Problem& problem, std::optional<int> failsAt,
                    const Wording& wording, bool reasons);

} // namespace hanoi
