#pragma once

#include "check/judge.h"
#include "check/reading/reading.h"
#include "program/run.h"
#include "program/running/execution.h"

namespace hanoi::program {

inline constexpr auto kSizeAlone = "{n}";

// What a program is asked to do.
struct Assignment {
    check::Setting setting;
    QString input = kSizeAlone; // In which {n} stands for the size.
};

// A student's program, run and judged.
struct Trial {
    Source source;
    Run run;
    Ending ending = Ending::Ended;
    // Where it was refused or crashed, or 0, and what its tool said of that.
    int line = 0;
    QString message = {};
    Limits limits = {};

    // Of the moves in its output, also where it broke off after them.
    std::optional<check::Judgement> judgement = {};
    Phrase whyUnreadable = {}; // Empty if there are no moves in it at all.
    QStringList pegNames = {};
    bool wasGivenSize = false;
    bool metEndOfInput = false;
    std::optional<Variant> otherPuzzle = {}; // For which its output is optimal.
    std::optional<int> failsAt = {};         // Another size, if it is right at this one by luck.
    // Runs a right program at another size, to fill that in. It is left to the caller, who may
    // show this run first. Null if there is nothing to try.
    std::function<std::optional<int>(const Progress&)> tryOtherSize = {};

    // As the command line spells it.
    QString verdict() const;
};

// Why a program cannot be run on this problem, or nothing.
Phrase objectionToRunning(const Problem& problem);
// The only way to run a student's code. Nothing if it is cancelled.
std::optional<Trial> tryProgram(const Source& source, const Assignment& assignment,
                                const Progress& progress = {}, const Limits& limits = {});

} // namespace hanoi::program
