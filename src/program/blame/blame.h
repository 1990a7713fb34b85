#pragma once

#include "program/blame/evidence.h"

namespace hanoi::program {

// What a run's calls have to do, and where they fail to.
struct Understanding {
    Roles roles;
    Promises promises;
    std::vector<Culprit> departures; // Within the recursion, the earliest first.
    std::optional<Culprit> atTop = {};
    std::optional<Promise> onlyCall = {};
    // No other reading of the parameters is as simple and blames something else.
    bool isSure = true;
};

Understanding understandAs(const Evidence& evidence, const Roles& roles);
// Under the reading of its parameters by which the least is wrong. Nothing if the run is no
// recursion of the textbook's kind, or the puzzle has none.
std::optional<Understanding> understand(const Evidence& evidence);

} // namespace hanoi::program
