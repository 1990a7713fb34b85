#pragma once

#include "program/blame/evidence.h"

namespace hanoi::program {

struct RoleGuess {
    Roles roles;
    int oddness = 0; // How far it goes against the parameters' names, and against custom.
};

// The first call of each function that calls itself, or is written to. The busiest comes first.
std::vector<int> recursiveFunctions(const Recording& recording, const Outline& outline);
// Every way in which the parameters of this call's function could be a size and the pegs.
std::vector<RoleGuess> roleGuesses(const Evidence& evidence, int example);

} // namespace hanoi::program
