#include "program/judging.h"

#include "check/checker.h"
#include "check/reading/readers.h"
#include "program/blame/role_guesses.h"
#include "program/move_ties.h"

namespace hanoi::program {
namespace {

using check::Verdict;

check::Report reportOn(const QByteArray& output, check::Setting setting, bool sizeIsGiven,
                       const QStringList& pegNames = {}) {
    setting.sizeIsGiven = sizeIsGiven || !setting.frame.isWhole();
    // Not as a file's bytes, which might pass for a saved attempt. A wrong program may print any.
    const auto text =
        std::make_shared<check::SourceText>(QString::fromUtf8(output).remove(u'\0').toUtf8());
    return *check::Checker(std::move(setting)).checkText(text, {.pegNames = pegNames});
}

bool hasMoveWithin(const check::Report& report, const QByteArray& start) {
    return !report.judgements.empty() && report.reading->runs[0].moves[0].line <= start.count('\n');
}

// In a terminal, the Enter after the size would keep the first move off the prompt's line.
void endPromptLine(Execution& execution) {
    const qsizetype end = execution.promptEnd;
    const QByteArray& output = execution.recording.output;
    if (end == 0 || end > output.size() || output[end - 1] == '\n')
        return;
    execution.recording.breakLineAt(end);
    for (qsizetype& printed : execution.readings)
        printed += printed > end ? 1 : 0;
}

// Only the whole lines of a program that was stopped, and no more of them than could be shown.
void trimOutput(Execution& execution) {
    constexpr qsizetype kEnough = 64 << 10;
    Recording& recording = execution.recording;
    const Ending ending = execution.ending;
    if (ending != Ending::OutOfTime && ending != Ending::PrintsTooMuch &&
        ending != Ending::Overflow)
        return;
    recording.output.truncate(recording.tracedOutput + kEnough);
    if (recording.output.contains('\n'))
        recording.output.truncate(
            std::max(recording.output.lastIndexOf('\n') + 1, recording.tracedOutput));
}

// A program that solves the puzzle and then asks for the next size has done what it was given.
void endAtNextQuestion(Execution& execution, const check::Setting& setting) {
    if (execution.ending != Ending::WantsInput)
        return;
    Recording& recording = execution.recording;
    std::vector<qsizetype> questions = execution.readings;
    questions.push_back(recording.output.size());
    const auto next = std::ranges::find_if(questions, [&](qsizetype printed) {
        return !reportOn(recording.output.left(printed), setting, false).judgements.empty();
    });
    if (next == questions.end())
        return;
    execution.ending = Ending::Ended;
    recording.endAfter(*next);
}

class Judging {
public:
    Judging(Trial& trial, const Recording& recording)
        : trial_(trial), recording_(recording), outline_(trial.source) {}

    // Returns the size that a program which was given none has in its top call, if that differs.
    std::optional<int> take(const check::Setting& setting, bool sizeIsKnown,
                            const QStringList& pegNames) {
        const check::Report report = reportOn(recording_.output, setting, sizeIsKnown, pegNames);
        Run& run = trial_.run = {setting.frame, recording_};
        trial_.judgement.reset();
        bool isClear = true;
        // With its input cut short, a program may print only a prompt that passes for one move.
        const bool isOnlyAPrompt = trial_.metEndOfInput && !report.judgements.empty() &&
                                   report.judgements[0].legalMoves == 0 &&
                                   report.reading->runs[0].moves.size() == 1 &&
                                   recursiveFunctions(recording_, outline_).empty();
        if (!report.judgements.empty() && !isOnlyAPrompt) {
            isClear = takeMoves(report);
            sizeIsKnown = sizeIsKnown || report.reading->runs[0].size > 0;
        } else {
            run.replay();
        }
        const bool hasNoMoves =
            report.whyUnreadable == check::noMovesFound() || recording_.output.trimmed().isEmpty();
        trial_.whyUnreadable = hasNoMoves ? Phrase() : report.whyUnreadable;
        run.overflows = trial_.ending == Ending::Overflow;
        run.isRight = trial_.verdict() == "optimal";
        const auto collected =
            tiedToCollectors(run.recording, outline_, static_cast<int>(run.printed.size()));
        auto found = understand({run.problem, collected ? *collected : run.recording, run.printed,
                                 outline_, trial_.pegNames, sizeIsKnown, checksLabels_});
        if (found && !isClear)
            found->isSure = false;
        // Only the moves can show that the top call has the wrong pegs.
        if (found && !trial_.judgement && found->atTop && found->atTop->slip != Culprit::Slip::Size)
            found->atTop.reset();
        topNames_ = found ? namesInTopCall(*found) : QStringList();
        addCalls(run, outline_, found, Routine::Written);
        return sizeIsKnown ? std::nullopt : sizeOfTopCall(found);
    }

    // What the top call names its source, its spare and its target, if the output has all three.
    const QStringList& topNames() const { return topNames_; }

private:
    QStringList namesInTopCall(const Understanding& found) const {
        QStringList names;
        for (const int parameter : found.roles.pegs) {
            QString name = parameter == kNone
                               ? QString()
                               : recording_.calls[found.roles.example].given[parameter].text;
            name.remove(u'"').remove(u'\'');
            if (name.size() > 1 && !names.contains(name) &&
                recording_.output.contains(name.toUtf8()))
                names.append(name);
        }
        return names.size() == 3 && found.isSure ? names : QStringList();
    }

    std::optional<int> sizeOfTopCall(const std::optional<Understanding>& found) const {
        if (!found || !found->onlyCall)
            return std::nullopt;
        const int size = found->onlyCall->size;
        // Only a wrong base case makes a right list of another size.
        const bool mayBeOtherSize =
            !trial_.run.isRight ||
            (found->departures.size() == 1 && found->departures[0].part == ProgramPart::Base);
        return mayBeOtherSize && size > 0 && size <= kMaxSize &&
                       size != trial_.run.problem.variant.size
                   ? std::optional(size)
                   : std::nullopt;
    }

    // Whether one top call prints all of these moves, which are then one run however they look.
    bool isOneCall(const std::vector<check::ListedMove>& moves) const {
        Recording tied = recording_;
        tieMoves(tied, moves);
        const std::vector<int> recursive = recursiveFunctions(tied, outline_);
        if (recursive.empty())
            return false;
        const Promises none(tied.calls.size());
        return deedsOf(tied, none, recursive[0]).size() == moves.size();
    }

    bool takeMoves(const check::Report& report) {
        const std::vector<check::MoveList>& lists = report.reading->runs;
        const auto failing = std::ranges::find_if(
            report.judgements, [](const auto& each) { return each.verdict != Verdict::Optimal; });
        const std::size_t chosen =
            failing == report.judgements.end() ? 0 : failing - report.judgements.begin();
        check::MoveList list = lists[chosen];
        check::Judgement judgement = report.judgements[chosen];
        trial_.otherPuzzle = check::otherPuzzle(report, chosen);
        check::MoveList joined = lists[0];
        for (const check::MoveList& later : std::span(lists).subspan(1))
            joined.moves.insert(joined.moves.end(), later.moves.begin(), later.moves.end());
        if (lists.size() > 1 && isOneCall(joined.moves)) {
            list = std::move(joined);
            judgement = *check::Judge().judge(report.judgements[0].problem, list);
        }
        trial_.pegNames = report.reading->choices.pegNames;
        trial_.judgement = judgement;
        const bool isPlain = list.numbering == check::Numbering();
        checksLabels_ = isPlain && judgement.fault && judgement.fault->rightLabel != check::kUnsaid;
        replayOnBoard(list, judgement, isPlain);
        list.moves.resize(trial_.run.printed.size());
        const std::vector<qsizetype> starts = lineStarts(recording_.output);
        for (const check::ListedMove& move : list.moves)
            trial_.run.lineEnds.push_back(
                starts[std::min<std::size_t>(move.line, starts.size() - 1)]);
        return tieMoves(trial_.run.recording, list.moves);
    }

    void replayOnBoard(const check::MoveList& list, const check::Judgement& judgement,
                       bool labelsArePlain) {
        Run& run = trial_.run;
        const Problem& problem = run.problem = judgement.problem;
        run.positions = {problem.start};
        for (std::size_t index = 0; index < std::min<std::size_t>(list.moves.size(), kMostMoves);
             ++index) {
            Position position = run.positions.back();
            const check::ListedMove& listed = list.moves[index];
            const Move move = check::moveFor(problem, position, list, index);
            const int named = labelsArePlain ? std::max<int>(0, listed.label) : 0;
            run.printed.push_back({problem.board().movesNamePiece ? move.piece : named, move.from,
                                   move.to, move.paired});
            if (index < judgement.legalMoves) {
                problem.rules->make(position, move);
                run.moves.push_back(move);
                run.positions.push_back(position);
            }
        }
        if (judgement.fault && run.moves.size() == judgement.legalMoves)
            run.refusal = judgement.fault->refusal;
        if (judgement.fault)
            run.firstBadMove = static_cast<int>(judgement.fault->move);
        else if (judgement.detour && !judgement.optimalForItsPeg)
            run.firstBadMove = static_cast<int>(judgement.detour->move);
    }

    Trial& trial_;
    const Recording& recording_;
    Outline outline_;
    bool checksLabels_ = false;
    QStringList topNames_;
};

} // namespace

void judge(Trial& trial, Execution execution, const check::Setting& setting) {
    endPromptLine(execution);
    trimOutput(execution);
    endAtNextQuestion(execution, setting);
    const Recording& recording = execution.recording;
    const bool diedDeepDown = recording.cut == Recording::Cut::Depth &&
                              (execution.ending == Ending::OutOfMemory ||
                               (execution.ending == Ending::Crashed && execution.line == 0));
    trial.ending = diedDeepDown ? Ending::Overflow : execution.ending;
    trial.line = execution.line;
    trial.message = execution.message;
    trial.metEndOfInput = execution.metEndOfInput;

    // Input that is read only after the moves is a pause, and no size.
    trial.wasGivenSize =
        !execution.readings.empty() && !hasMoveWithin(reportOn(recording.output, setting, false),
                                                      recording.output.left(execution.readings[0]));
    Judging judging(trial, recording);
    const auto takeWith = [&](const QStringList& pegNames) {
        if (const auto size = judging.take(setting, trial.wasGivenSize, pegNames)) {
            check::Setting sized = setting;
            sized.frame = check::resized(setting, *size);
            judging.take(sized, true, pegNames);
        }
    };
    takeWith({});
    // The reader may not know the pegs' names, but the trace has them.
    if (const QStringList names = judging.topNames();
        !trial.judgement && !names.isEmpty() && setting.frame.ends() == std::pair(0, 2))
        takeWith(names);
}

bool isSurelyWrong(const QByteArray& output, check::Setting setting) {
    return std::ranges::any_of(reportOn(output, std::move(setting), true).judgements,
                               [](const auto& each) { return each.verdict != Verdict::Optimal; });
}

} // namespace hanoi::program
