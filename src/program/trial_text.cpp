#include "program/trial_text.h"

#include "check/feedback.h"
#include "program/blame_text.h"
#include "program/plain_errors.h"
#include "program/running/tools.h"
#include "text/objections.h"

namespace hanoi::program {
namespace {

Phrase errorOf(const Trial& trial) {
    const bool isRefused = trial.ending == Ending::Refused;
    const QString code = isRefused ? Outline(trial.source).code(trial.line) : QString();
    const Phrase meaning = plainMeaningOf(trial.message, code);
    const Phrase place =
        isRefused ? (trial.line > 0 ? Phrase::tr("Line %1 has an error.").with(trial.line)
                                    : Phrase::tr("The program could not be compiled."))
                  : (trial.line > 0 ? Phrase::tr("The program crashed at line %1.").with(trial.line)
                                    : Phrase::tr("The program crashed."));
    return place.then(meaning.isEmpty() ? Phrase(trial.message) : meaning);
}

Phrase whyNotRun(const Trial& trial) {
    const Phrase missing = whatToInstall(trial.source.dialect);
    return missing.isEmpty() ? Phrase::tr("The program could not be run here.").then(trial.message)
                             : missing;
}

Phrase outcomeOfMoves(const Trial& trial, const Wording& wording) {
    if (!trial.judgement && trial.metEndOfInput)
        return Phrase::tr(
            "No list of moves could be read in its output. If it wants more than the size, add that to its input.");
    if (!trial.judgement && !trial.whyUnreadable.isEmpty())
        return Phrase::tr("Its output could not be judged.").then(trial.whyUnreadable);
    if (!trial.judgement)
        return Phrase::tr(
            "No list of moves was found in its output. Print each one with its two pegs, as in A -> C.");
    check::Judgement end = *trial.judgement;
    end.detour.reset();
    end.diagnosis.reset();
    Phrase words = end.fault ? Phrase() : check::feedback(end);
    if (trial.run.firstBadMove > 0)
        words = words.then(faultOfMove(trial, wording));
    if (trial.failsAt)
        return words.then(Phrase::tr("It works at this size, but only by luck. Try it with %1.")
                              .with(wording.size(*trial.failsAt)));
    if (const auto& other = trial.otherPuzzle)
        return words.then(Phrase::tr("For another puzzle this list is optimal: %1, with %2.")
                              .with(puzzleName(*other->puzzle), Wording(*other).size(other->size)));
    return words;
}

} // namespace

Phrase nameOfVerdict(const Trial& trial) {
    const QString verdict = trial.verdict();
    if (verdict == "not-run")
        return Phrase::tr("not run");
    if (verdict == "does-not-compile")
        return Phrase::tr("does not compile");
    if (verdict == "crashed")
        return Phrase::tr("crashed");
    if (verdict == "never-ends")
        return Phrase::tr("never ends");
    if (verdict == "no-moves")
        return Phrase::tr("no moves");
    return check::nameOf(trial.judgement ? trial.judgement->verdict : check::Verdict::Unreadable);
}

Phrase outcomeOf(const Trial& trial, const Wording& wording) {
    const Limits& limits = trial.limits;
    switch (trial.ending) {
    case Ending::Ended: break;
    case Ending::NotRun:
    case Ending::Cancelled: return whyNotRun(trial);
    case Ending::Refused:
    case Ending::Crashed: return errorOf(trial);
    case Ending::WantsInput:
        return Phrase::tr(
            "The program wants more input than it was given. Add the rest to its input.");
    case Ending::OutOfMemory:
        return Phrase::tr("The program was stopped, since it wanted more than %1 MB of memory.")
            .with(limits.megabytes);
    case Ending::Overflow: return Phrase::tr("The calls never stop, so the stack overflows.");
    case Ending::OutOfTime:
        return Phrase::
            tr("The program was stopped, since it had not ended after %1 s. Look for a loop that never ends.")
                .with(QString::number(limits.milliseconds / 1000.0));
    case Ending::PrintsTooMuch:
        return Phrase::tr(
                   "The program was stopped, since it had printed %1 MB and was still printing.")
            .with(limits.outputMegabytes);
    }
    return outcomeOfMoves(trial, wording);
}

Phrase faultOfMove(const Trial& trial, const Wording& wording) {
    const check::Judgement& judgement = *trial.judgement;
    const Count number(trial.run.firstBadMove);
    if (!judgement.fault)
        return Phrase::tr("Move %1 is the first detour.").with(number);
    const check::Fault& fault = *judgement.fault;
    if (fault.rightLabel != check::kUnsaid)
        return Phrase::tr("Move %1 names disc %2, but disc %3 is on top.")
            .with(number, fault.listed.label, fault.rightLabel);
    const Phrase illegal = Phrase::tr("Move %1 breaks the rules.").with(number);
    return illegal.then(fault.refusal->move.from == check::kUnsaid
                            ? Phrase::tr("There is no disc %1.").with(fault.listed.label)
                            : explain(wording, *fault.refusal));
}

Phrase noteOnSize(const Trial& trial, const Wording& wording) {
    if (trial.wasGivenSize || !trial.judgement)
        return {};
    return Phrase::tr("The program reads no size, so it was judged at its own: %1.")
        .with(wording.size(trial.run.problem.variant.size));
}

Phrase noteOnCut(const Trial& trial) {
    const Recording::Cut cut = trial.run.recording.cut;
    if (cut == Recording::Cut::None || trial.ending != Ending::Ended)
        return {};
    return (cut == Recording::Cut::Steps
                ? Phrase::tr("The trace stops after %1 steps.")
                      .with(Count(std::min(trial.limits.steps, trial.run.recording.steps())))
                : Phrase::tr("The trace stops %1 calls deep.").with(trial.limits.depth))
        .then(Phrase::tr("The verdict covers the whole output."));
}

Phrase placeOfCulprit(const Run& run) {
    const Culprit& culprit = *run.culprit;
    const Phrase part = nameOf(culprit.part);
    if (culprit.line > 0)
        return Phrase::tr("The fault is in line %1: %2.").with(culprit.line, part);
    const bool isMissing = culprit.slip == Culprit::Slip::Missing ||
                           culprit.slip == Culprit::Slip::GoesOn ||
                           culprit.slip == Culprit::Slip::NeverStops;
    return (isMissing
                ? Phrase::tr("Something is missing, so there is no line to mark: look for %1.")
                : Phrase::tr("The fault is in %1, but no one line is surely to blame."))
        .with(part);
}

} // namespace hanoi::program
