#include "check/checker.h"

#include "check/doubts.h"
#include "check/feedback.h"
#include "check/joined_runs.h"
#include "files/encoding.h"
#include "saving/attempt_file.h"
#include "text/numbers.h"
#include "text/wording.h"

namespace hanoi::check {
namespace {

Report unreadable(const Phrase& why) {
    Report report;
    report.whyUnreadable = why;
    return report;
}

bool sameVerdicts(const Report& one, const Report& other) {
    return std::ranges::equal(one.judgements, other.judgements, {}, &Judgement::verdict,
                              &Judgement::verdict);
}

Phrase twoReadings(const Report& one, const Report& other) {
    return Phrase::
        tr("This text can be read in two ways, with different verdicts. (1) %1 Verdict: %2. (2) %3 Verdict: %4.")
            .with(describe(*one.reading), nameOf(one.judgements[0].verdict),
                  describe(*other.reading), nameOf(other.judgements[0].verdict));
}

Phrase notesOn(const SavedAttempt& attempt) {
    Phrase notes = Phrase::tr("Hints used: %1.").with(attempt.hints);
    if (attempt.isPartial())
        notes = Phrase::tr("This attempt covers only part of the puzzle.").then(notes);
    return attempt.name.isEmpty() ? notes
                                  : notes.then(Phrase::tr("Saved by %1.").with(attempt.name));
}

// How well a run did, for choosing among the goals that it may have had.
auto meritOf(const Judgement& result) {
    const bool arrives = result.problem.rules->reached(result.end, result.problem.goal);
    return std::pair(arrives, result.detour ? result.detour->move : result.moves + 1);
}

} // namespace

std::optional<Judgement> Checker::judgeSized(const Setting& setting, const MoveList& run,
                                             const Progress& progress) {
    const auto problem = problemFor(setting, run);
    auto judgement = problem ? judge_.judge(*problem, run, progress) : std::nullopt;
    if (!judgement || setting.sizeIsGiven || run.size > 0 || judgement->verdict == Verdict::Optimal)
        return judgement;
    // A wrong program may take more discs than it has, or fewer.
    const auto diagnosis = diagnoseUnsized(run, *problem);
    if (diagnosis && diagnosis->discs != problem->variant.size)
        judgement = judge_.judge(resized(setting, diagnosis->discs), run, progress);
    if (judgement)
        judgement->diagnosis = diagnosis;
    return judgement;
}

std::optional<Judgement> Checker::judgeRun(const MoveList& run, const Progress& progress) {
    std::optional<Judgement> best;
    for (const Setting& setting : settingsFor(setting_, run)) {
        auto judgement = judgeSized(setting, run, progress);
        if (!judgement || judgement->verdict == Verdict::Optimal)
            return judgement;
        if (!best || meritOf(*judgement) > meritOf(*best))
            best = std::move(judgement);
    }
    return best;
}

std::optional<Variant> Checker::puzzleSolvedBy(const MoveList& run, const Judgement& failed) {
    const Problem& here = failed.problem;
    if (failed.verdict == Verdict::Optimal || !here.isWhole())
        return std::nullopt;
    const auto [from, to] = here.ends();
    const bool sizeIsKnown = setting_.sizeIsGiven || run.size > 0;
    for (const Puzzle& puzzle : catalogue()) {
        Variant variant{&puzzle, 1, here.variant.places};
        if (&puzzle == &here.puzzle() || puzzle.board != &here.board() ||
            variant.places < puzzle.fewestPlaces || variant.places > puzzle.mostPlaces)
            continue;
        const auto size = sizeTaking(Problem::between(variant, from, to), run.moves.size());
        variant.size = size.value_or(1);
        const Problem problem = Problem::between(variant, from, to);
        if (!size || (sizeIsKnown && variant.size != here.variant.size &&
                      problem.start.pieceCount() != here.start.pieceCount()))
            continue;
        MoveList renumbered = run;
        for (const bool twinsShare : {false, puzzle.twins != Twins::None}) {
            renumbered.numbering.twinsShare = twinsShare;
            if (judge_.judge(problem, renumbered)->verdict == Verdict::Optimal)
                return variant;
        }
    }
    return std::nullopt;
}

Report Checker::readAndJudge(SourcePtr text, const Choices& choices, const Progress& progress) {
    Report report;
    report.text = std::move(text);
    ReadingResult result = read(*report.text, setting_, choices, progress);
    if (const Phrase* why = std::get_if<Phrase>(&result)) {
        report.whyUnreadable = *why;
        return report;
    }
    report.reading = std::get<Reading>(std::move(result));
    std::vector<MoveList>& runs = report.reading->runs;
    // A move in doubt could pass for a run of its own.
    const bool mayPart = report.reading->choices.strayLines != true || choices.strayLines;
    const auto keep = [&](MoveList& run, std::optional<Judgement> judgement) {
        if (!judgement)
            return;
        if (const auto other = puzzleSolvedBy(run, *judgement))
            report.otherPuzzles[runs.size()] = *other;
        report.judgements.push_back(std::move(*judgement));
        runs.push_back(std::move(run));
    };
    std::size_t expected = 0;
    for (MoveList& list : std::exchange(runs, {})) {
        auto whole = judgeRun(list, progress);
        // What one known slip prints is one run, though its moves may look like several.
        auto parts = mayPart && !(whole && whole->diagnosis)
                         ? runsJoinedIn(list, whole ? whole->verdict : Verdict::Illegal, setting_)
                         : std::vector<MoveList>();
        expected += std::max<std::size_t>(parts.size(), 1);
        if (parts.empty())
            keep(list, std::move(whole));
        else
            for (MoveList& part : parts)
                keep(part, judgeRun(part, progress));
    }
    if (runs.size() < expected) {
        report.judgements.clear();
        report.whyUnreadable = Phrase::tr(
            "The list takes more discs than a board holds. Give the size to have it judged.");
    }
    return report;
}

std::optional<Report> Checker::checkText(SourcePtr text, const Choices& choices,
                                         const Progress& progress) {
    bool stopped = false;
    const Progress watched = [&](double done) {
        stopped = stopped || (progress && !progress(done));
        return !stopped;
    };
    Report report = readAndJudge(std::move(text), choices, watched);
    for (std::size_t at = 0; !report.judgements.empty() && at < report.reading->rivals.size();
         ++at) {
        const Report rival = readAndJudge(report.text, report.reading->rivals[at], watched);
        if (!rival.judgements.empty() && !sameVerdicts(report, rival)) {
            report.whyUnreadable = twoReadings(report, rival);
            report.judgements.clear();
        }
    }
    if (const Phrase doubt = report.judgements.empty() ? Phrase() : doubtAbout(report, choices);
        !doubt.isEmpty()) {
        report.whyUnreadable = doubt;
        report.judgements.clear();
    }
    return stopped ? std::nullopt : std::optional(std::move(report));
}

std::optional<Report> Checker::checkAttempt(const QByteArray& bytes, const Progress& progress) {
    const auto attempt = decodeAttempt(bytes);
    if (!attempt)
        return unreadable(attempt.error());
    const Problem problem = attempt->part();
    if (objectionTo(problem))
        return unreadable(
            Phrase::tr(
                "At this size the fewest moves from the middle of the puzzle are not known, so there is no verdict.")
                .then(notesOn(*attempt)));
    const std::vector<Move> made(attempt->moves.begin(), attempt->moves.begin() + attempt->made);
    QByteArray lines;
    for (const Move move : made)
        lines += QByteArray::fromStdString(problem.rules->format(move)) + '\n';
    Report report;
    report.encodingNotice = encodingNotice(bytes);
    report.attempt = *attempt;
    report.text = std::make_shared<SourceText>(lines);
    report.reading.emplace().runs = {listOfMoves(made)};
    auto judgement = judge_.judge(problem, report.reading->runs.front(), progress);
    if (!judgement)
        return std::nullopt;
    judgement->diagnosis.reset(); // No program printed these moves.
    report.judgements.push_back(std::move(*judgement));
    return report;
}

std::optional<Report> Checker::checkBytes(QByteArray bytes, const Choices& choices,
                                          const Progress& progress) {
    if (claimsToBeAttempt(bytes))
        return checkAttempt(bytes, progress);
    const Phrase notice = encodingNotice(bytes);
    const auto text = decode(std::move(bytes));
    if (!text)
        return unreadable(text.error());
    auto report = checkText(*text, choices, progress);
    if (report && report->judgements.empty())
        report->whyUnreadable = report->whyUnreadable.then(notice);
    else if (report)
        report->encodingNotice = notice;
    return report;
}

std::optional<Report> Checker::checkFile(const QString& path, const Choices& choices,
                                         const Progress& progress) {
    const auto bytes = load(path);
    if (!bytes)
        return unreadable(bytes.error());
    return path.endsWith(kAttemptSuffix, Qt::CaseInsensitive)
               ? checkAttempt(*bytes, progress)
               : checkBytes(*bytes, choices, progress);
}

std::optional<Variant> otherPuzzle(const Report& report, std::size_t run) {
    const auto found = report.otherPuzzles.find(run);
    return run < report.judgements.size() && found != report.otherPuzzles.end()
               ? std::optional(found->second)
               : std::nullopt;
}

Phrase readingOf(const Report& report) {
    if (report.attempt)
        return Phrase::tr(
            "This is a saved attempt, with a puzzle of its own. Undone moves do not count.");
    return report.reading ? describe(*report.reading) : Phrase();
}

Phrase feedback(const Report& report, std::size_t run) {
    if (run >= report.judgements.size())
        return report.whyUnreadable;
    Phrase words = feedback(report.judgements[run]);
    if (const auto other = otherPuzzle(report, run))
        words =
            words.then(Phrase::tr("For another puzzle this list is optimal: %1, with %2.")
                           .with(puzzleName(*other->puzzle), Wording(*other).size(other->size)));
    const MoveList& list = report.reading->runs[run];
    const Judgement& result = report.judgements[run];
    if (result.verdict == Verdict::Unfinished && list.size == result.problem.variant.size)
        words = words.then(Phrase::tr("The text itself gives the size as %1.").with(list.size));
    if (list.total && list.total != list.moves.size())
        words = words.then(
            Phrase::tr("The text gives the total as %1, but the list has %2.")
                .with(Count::fromBits(*list.total), moveCount(Count::fromBits(list.moves.size()))));
    return words.then(report.attempt ? notesOn(*report.attempt) : Phrase())
        .then(report.encodingNotice);
}

std::vector<int> skippedLines(const Report& report, std::size_t run) {
    std::vector<int> skipped;
    if (!report.text)
        return skipped;
    int line = 1;
    const auto skipTo = [&](int end) {
        for (; line < end; ++line) {
            if (!report.text->isBlank(line))
                skipped.push_back(line);
        }
        line = end + 1;
    };
    if (!report.judgements.empty()) {
        const std::vector<MoveList>& runs = report.reading->runs;
        line = run > 0 ? runs[run - 1].moves.back().line + 1 : 1;
        for (const ListedMove& move : runs[run].moves)
            skipTo(move.line);
    }
    if (run + 1 >= report.judgements.size())
        skipTo(report.text->lineCount() + 1);
    return skipped;
}

} // namespace hanoi::check
