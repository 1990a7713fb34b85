#pragma once

#include "core/program/culprit.h"
#include "text/wording.h"

namespace hanoi {

// What a program has just done. It claims no purpose for the step, since the program may be wrong.
Phrase narrateRun(const Run& run, const Cursor& cursor, const Wording& wording);
// How a run that fails has ended, and what brought that about.
Phrase symptomOf(const Run& run, const Problem& problem, const Wording& wording);
Phrase causeOf(const Program& program, const Culprit& culprit, const Wording& wording);

} // namespace hanoi
