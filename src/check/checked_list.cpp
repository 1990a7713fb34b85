#include "check/checked_list.h"

namespace hanoi::check {
namespace {

// A buggy program may take fewer discs than it has, or more. Its replay should show its own.
void judgeAtDiagnosedSize(Report& report) {
    for (std::size_t run = 0; run < report.judgements.size(); ++run) {
        Judgement& judgement = report.judgements[run];
        const auto& diagnosis = judgement.diagnosis;
        Variant variant = judgement.problem.variant;
        if (!diagnosis || diagnosis->discs == variant.size)
            continue;
        variant.size = diagnosis->discs;
        const Problem problem = Problem::between(variant, diagnosis->from, diagnosis->to);
        if (auto again = Judge().judge(problem, report.reading->runs[run]))
            judgement = std::move(*again);
    }
}

} // namespace

CheckedList::CheckedList(QString title, Report checked)
    : name(std::move(title)), report(std::move(checked)) {
    judgeAtDiagnosedSize(report);
    for (std::size_t run = 0; run < report.judgements.size(); ++run) {
        runs.emplace_back(report, run);
        skipped.push_back(skippedLines(report, run));
    }
}

std::size_t CheckedList::runAt(int line) const {
    const auto& lists = report.reading->runs;
    const auto found =
        std::partition_point(lists.begin(), lists.end() - 1,
                             [&](const MoveList& list) { return list.moves.back().line < line; });
    return found - lists.begin();
}

} // namespace hanoi::check
