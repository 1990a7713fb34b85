#pragma once

#include "core/program/run.h"

namespace hanoi {

// Where a run first does what a right program would not. All that went before is right.
struct Culprit {
    ProgramPart part;
    Path path; // Of the call that was given the wrong task, or that runs the wrong line.
    Call call;
    Call needed; // The task that it should have had.
};

// Nothing for a run that solves its tower.
std::optional<Culprit> culpritOf(const Program& program, const Problem& problem, const Run& run);

} // namespace hanoi
