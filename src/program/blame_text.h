#pragma once

#include "program/blame/culprit.h"
#include "text/wording.h"

namespace hanoi::program {

// "the first recursive call"
Phrase nameOf(ProgramPart part);
// What the marked call did, against what it had to.
Phrase causeOf(const Culprit& culprit, const Wording& wording);
// What that part does in a right program. It never spells out the mended line.
Phrase ruleOf(ProgramPart part);

} // namespace hanoi::program
