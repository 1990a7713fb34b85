#pragma once

#include "program/trial.h"
#include "text/wording.h"

namespace hanoi::program {

// A word or two.
Phrase nameOfVerdict(const Trial& trial);
// How the run ended, and what is wrong with its moves. It gives no cause away.
Phrase outcomeOf(const Trial& trial, const Wording& wording);
// What is wrong with the first bad move. The trial must have one.
Phrase faultOfMove(const Trial& trial, const Wording& wording);
// That the program was judged at its own size, if it was.
Phrase noteOnSize(const Trial& trial, const Wording& wording);
// That the trace stops short, if it does.
Phrase noteOnCut(const Trial& trial);
// Where the culprit is. The run must have one.
Phrase placeOfCulprit(const Run& run);

} // namespace hanoi::program
