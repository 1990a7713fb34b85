#pragma once

#include "check/move_list.h"
#include "check/slips/finding.h"
#include "core/problem.h"

namespace hanoi::check {

// The bug in the program that printed a wrong list, where no other explanation is as simple.
struct Diagnosis {
    Finding finding;
    int discs = 0; // The puzzle's size, which for a double tower is its pairs.
    int from = 0;
    int to = 0;
    std::optional<Program> blanks = {};

    std::vector<ProgramPart> parts() const { return finding.parts; }
    // The student's program, if Build's blanks can hold it.
    std::optional<Program> inBuild() const { return blanks; }
};

// Nothing for a right list, or for a problem that no textbook program is known for.
std::optional<Diagnosis> diagnose(const MoveList& list, const Problem& problem);
// For a list whose size nobody gave, so that the problem's is only a guess. The answer replaces any
// that was found at that size, and has the program's own in `discs`.
std::optional<Diagnosis> diagnoseUnsized(const MoveList& list, const Problem& problem);

// A few words, for a table.
Phrase nameOf(const Diagnosis& diagnosis);
// What is wrong, in the terms of the student's own program.
Phrase explain(const Diagnosis& diagnosis);

} // namespace hanoi::check
