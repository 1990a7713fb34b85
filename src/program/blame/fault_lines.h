#pragma once

#include "program/blame/evidence.h"

// Each says which line is at fault for one kind of departure, or 0 where two would do as well.
namespace hanoi::program {

// The line in `call` that made the deed, or the line of a helper that was given the right pegs, or
// the right disc, and printed others.
int lineOfWrongMove(const Evidence& evidence, const Roles& roles, int call, const Deed& deed,
                    const Culprit& culprit);
// The line that made the marked call, or the one that worked out a wrong value for it.
int lineOfWrongTask(const Evidence& evidence, const Roles& roles, const Culprit& culprit);
// The one line that the call ran which is written to call again, and did not.
int lineOfIdleCall(const Evidence& evidence, int call);
// The last test that the call made before this time.
int lineOfTestTaken(const Evidence& evidence, int call, int time);
// The test of a base case that makes no move, unless it counts one: then only the move is missing.
int lineOfIdleBaseCase(const Evidence& evidence, int call);
// The one test in the call that looks at this parameter.
int lineOfTestOn(const Evidence& evidence, int call, int parameter);

} // namespace hanoi::program
