#include "program/trial.h"

#include "program/judging.h"
#include "program/running/native_runner.h"
#include "program/running/python_runner.h"
#include "program/running/tools.h"

namespace hanoi::program {
namespace {

QString inputFor(const Assignment& assignment, int size) {
    return QString(assignment.input)
               .replace("\\n", "\n")
               .replace(kSizeAlone, QString::number(size)) +
           u'\n';
}

// An answer that was typed in, or a slip that only an even size shows, is right by luck.
std::optional<int> otherSizeThatFails(Runner& runner, const Assignment& assignment, Limits untraced,
                                      const Progress& progress) {
    const int size = assignment.setting.frame.variant.size % 2 == 1 ? 4 : 5;
    untraced.steps = 0;
    const Execution other = runner.run(inputFor(assignment, size), untraced, progress);
    check::Setting setting = assignment.setting;
    setting.frame = check::resized(setting, size);
    return other.ending == Ending::Ended && isSurelyWrong(other.recording.output, setting)
               ? std::optional(size)
               : std::nullopt;
}

} // namespace

QString Trial::verdict() const {
    switch (ending) {
    case Ending::Ended: break;
    case Ending::NotRun:
    case Ending::Cancelled: return "not-run";
    case Ending::Refused: return "does-not-compile";
    case Ending::Crashed:
    case Ending::WantsInput:
    case Ending::OutOfMemory: return "crashed";
    case Ending::Overflow:
    case Ending::OutOfTime:
    case Ending::PrintsTooMuch: return "never-ends";
    }
    if (judgement)
        return idOf(judgement->verdict);
    return whyUnreadable.isEmpty() ? "no-moves" : "unreadable";
}

Phrase objectionToRunning(const Problem& problem) {
    if (problem.variant.size > 0 && tallyOf(problem, *solve(problem)).moves <= kMostMoves)
        return {};
    return Phrase::tr(
               "A program is run on a size of at least 1, whose solution has at most %1 moves.")
        .with(Count(kMostMoves));
}

std::optional<Trial> tryProgram(const Source& source, const Assignment& assignment,
                                const Progress& progress, const Limits& limits) {
    Trial trial{.source = source, .run = {assignment.setting.frame}, .limits = limits};
    if (!whatToInstall(source.dialect).isEmpty()) {
        trial.ending = Ending::NotRun;
        trial.run.replay();
        return trial;
    }
    const std::shared_ptr<Runner> runner =
        source.dialect == Dialect::Python ? pythonRunner(source) : nativeRunner(source);
    Execution execution =
        runner->run(inputFor(assignment, assignment.setting.frame.variant.size), limits, progress);
    if (execution.ending == Ending::Cancelled)
        return std::nullopt;
    const bool endedByItself = execution.ending == Ending::Ended;
    judge(trial, std::move(execution), assignment.setting);
    if (trial.run.isRight && trial.wasGivenSize && endedByItself && trial.run.problem.isWhole() &&
        assignment.input.contains(kSizeAlone)) {
        trial.tryOtherSize = [runner, assignment, limits](const Progress& later) {
            return otherSizeThatFails(*runner, assignment, limits, later);
        };
    }
    return trial;
}

} // namespace hanoi::program
