#pragma once

#include "check/judge.h"

namespace hanoi::check {

Phrase nameOf(Verdict verdict);
// The rule that the move breaks, or what is wrong with its label.
Phrase explain(const Problem& problem, const Fault& fault);
Phrase explain(const Problem& problem, const Detour& detour);
// For where no replay tells it. Empty if the feedback is about something else.
Phrase reasonOfFirstDetour(const Judgement& judgement);
// What to tell the student, diagnosis included.
Phrase feedback(const Judgement& judgement);

} // namespace hanoi::check
