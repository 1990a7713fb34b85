#include "check/doubts.h"

#include "check/reading/readers.h"

namespace hanoi::check {
namespace {

// Right for some peg. A single move is so by chance too often.
bool bearsReadingOut(const Judgement& result, const Judgement& last) {
    return last.moves > 1 &&
           (result.verdict == Verdict::Optimal || (result.optimalForItsPeg && result.moves > 1));
}

// A line outside a run cannot mend a fault that comes before it, or one that no lost move made.
bool failsRegardless(const Judgement& result, Moves moves, const std::vector<int>& lines) {
    const auto next = std::ranges::lower_bound(lines, moves[0].line);
    return result.fault && (next == lines.end() || *next > moves.back().line) &&
           (next == lines.begin() ||
            (result.legalMoves > 0 && sizeTaking(result.problem, result.moves)));
}

// The four moves that a second call with n - 2 prints for three discs.
bool mayBeOneRun(Moves one, Moves two) {
    return one.size() == 1 && two.size() == 3 && two[0].label == kUnsaid &&
           two[0].line - one[0].line <= two[1].line - two[0].line;
}

} // namespace

Phrase doubtAbout(const Report& report, const Choices& given) {
    const Reading& reading = *report.reading;
    const auto& runs = reading.runs;
    const auto& lines = reading.doubtfulLines;
    for (std::size_t run = 0; run < runs.size(); ++run) {
        const Judgement& result = report.judgements[run];
        if (!lines.empty() && !given.strayLines &&
            !bearsReadingOut(result, report.judgements.back()) &&
            !failsRegardless(result, runs[run].moves, lines))
            return Phrase::tr("Line %1 may or may not be a move, and the verdict hangs on it: %2")
                .with(lines[0], quoted(report.text->line(lines[0])));
        const int shown = sizeTaking(result.problem, result.moves).value_or(0);
        if (reading.sizeIsInProse && runs[run].size > 0 && shown > 1 &&
            shown != result.problem.variant.size && !result.diagnosis)
            return Phrase::
                tr("A sentence mentions size %1, but the list is as long as a solution of size %2. Give the size.")
                    .with(runs[run].size, shown);
    }
    if (runs.size() == 2 && mayBeOneRun(runs[0].moves, runs[1].moves))
        return Phrase::tr(
            "These four moves may be solutions for one disc and two, or one wrong run for three. Give the size, or leave a line between the runs.");

    // Where pegs are numbers, "2 to 2" is as likely a disc and a peg, unless a known slip prints
    // it.
    const Judgement& first = report.judgements[0];
    const auto staysPut = [](const ListedMove& move) { return move.from == move.to; };
    if (std::ranges::count_if(runs[0].moves, staysPut) > 1 && !first.diagnosis &&
        !given.discToPeg && reading.choices.pegNames.contains("1"))
        return Phrase::tr(
            "Several moves go from a number to itself, so one of the two may be a disc. Print the pegs as letters.");

    // The first move is illegal, and no words say which of its values is which.
    const ListedMove& move = runs[0].moves[0];
    if (!reading.isAssumed || first.legalMoves > 0 || (move.from == kUnsaid && given.discToPeg))
        return {};
    if (move.from == kUnsaid)
        return Phrase::
            tr("Line %1 shows only one peg, and is illegal as a disc and its destination: %2 Print both pegs. If the words look garbled, have the program itself write a UTF-8 file.")
                .with(move.line, quoted(report.text->line(move.line)));
    if (staysPut(move))
        return unclearLine(*report.text, move.line);
    if (given.sourceFirst || wholePlace(first.problem.start).value_or(move.to) != move.to)
        return {};
    return Phrase::tr(
        "Nothing in the text says which peg is the source, and if it comes first, the first move is illegal. Put an arrow between the pegs, or correct the reading.");
}

} // namespace hanoi::check
