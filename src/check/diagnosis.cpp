#include "check/diagnosis.h"

#include "check/slips/classic_slips.h"
#include "check/slips/flag_slips.h"

namespace hanoi::check {
namespace {

std::optional<Diagnosis> diagnoseAt(const MoveList& list, const Problem& problem,
                                    std::optional<int> size) {
    const Puzzle& puzzle = problem.puzzle();
    const bool isDiamond = puzzle.twins == Twins::Ordered;
    if ((!puzzle.hasProgram && !isDiamond) || !problem.isWhole() || list.moves.empty())
        return std::nullopt;
    const auto [from, to] = problem.ends();
    if (from == to)
        return std::nullopt;
    const Evidence evidence{list, Program::right(from, to).top, size};
    return isDiamond ? diagnoseDiamond(evidence) : diagnoseClassic(evidence);
}

} // namespace

std::optional<Diagnosis> diagnose(const MoveList& list, const Problem& problem) {
    return diagnoseAt(list, problem, problem.variant.size);
}

std::optional<Diagnosis> diagnoseUnsized(const MoveList& list, const Problem& problem) {
    return diagnoseAt(list, problem, std::nullopt);
}

Phrase nameOf(const Diagnosis& diagnosis) {
    return diagnosis.finding.name;
}

Phrase explain(const Diagnosis& diagnosis) {
    return diagnosis.finding.words;
}

} // namespace hanoi::check
