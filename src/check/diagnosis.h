#pragma once

#include "check/move_list.h"
#include "core/problem.h"
#include "core/program/program.h"
#include "text/phrase.h"

namespace hanoi::check {

// A program that prints a wrong list, with as few wrong parts as can do it.
struct Diagnosis {
    Program program;
    int discs = 0;
    int from = 0;
    int to = 0;
    // False if other parts, as few, would print the same.
    bool isOnlyOne = true;

    std::vector<ProgramPart> parts() const { return wrongParts(program, from, to); }
};

// Nothing if no program prints the list, or if a right one does.
std::optional<Diagnosis> diagnose(const MoveList& list, int discs, int from, int to);
// Nothing as well for a problem that Build mode has no programs for.
std::optional<Diagnosis> diagnose(const MoveList& list, int discs, const Problem& problem);
// What is wrong, in the terms of the student's own program.
Phrase explain(const Diagnosis& diagnosis);

} // namespace hanoi::check
