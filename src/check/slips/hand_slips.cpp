#include "check/slips/hand_slips.h"

#include "core/problem.h"
#include "core/program/program.h"

#include <algorithm>
#include <bit>

namespace hanoi::check {
namespace {

constexpr int kMostDiscsByHand = 6;
// Labels make a list far less likely to look like a program's by chance.
constexpr std::size_t kFewestTellingMoves = 4;
constexpr std::size_t kFewestTellingLabelledMoves = 3;
constexpr std::size_t kFewestTellingLegalMoves = 7;

bool keepsTheRules(const Evidence& evidence) {
    const std::vector<ListedMove>& moves = evidence.list.moves;
    const Problem problem = towerProblem(evidence.size.value_or(static_cast<int>(moves.size())),
                                         evidence.task[0], evidence.task[2]);
    Position position = problem.start;
    return std::ranges::all_of(moves, [&](const ListedMove& listed) {
        const Move move = problem.rules->resolve(position, {0, listed.from, listed.to});
        if (problem.rules->refusal(position, move) ||
            (listed.label != kUnsaid && listed.label != move.piece))
            return false;
        problem.rules->make(position, move);
        return true;
    });
}

bool isOneSlipFrom(const MoveList& list, const Program& right, int discs) {
    const std::vector<Move> solution = printedMoves(right, discs);
    const auto isSame = [&](const ListedMove& listed, Move move) {
        return hasPegsOf(listed, move) &&
               (listed.label == kUnsaid ||
                listed.label == list.numbering.labelOf(move.piece, discs));
    };
    auto [written, wanted] = std::ranges::mismatch(list.moves, solution, isSame);
    if (written == list.moves.end())
        return wanted != solution.end();
    const auto restIsRight = [&, from = written, of = wanted](int skipped, int skippedWanted) {
        return list.moves.end() - from >= skipped && solution.end() - of >= skippedWanted &&
               std::equal(from + skipped, list.moves.end(), of + skippedWanted, solution.end(),
                          isSame);
    };
    return restIsRight(1, 1) || restIsRight(1, 0) || restIsRight(0, 1) ||
           (restIsRight(2, 2) && isSame(written[0], wanted[1]) && isSame(written[1], wanted[0]));
}

} // namespace

bool couldBeSlipOfHand(const Evidence& evidence) {
    const MoveList& list = evidence.list;
    const bool isLabelled = list.moves.front().label != kUnsaid;
    if (list.moves.size() < (isLabelled ? kFewestTellingLabelledMoves : kFewestTellingMoves))
        return true;
    const bool namesSources = std::ranges::count(list.moves, kUnsaid, &ListedMove::from) == 0;
    if (list.moves.size() < kFewestTellingLegalMoves && (!namesSources || keepsTheRules(evidence)))
        return true;
    const auto [start, third, goal] = evidence.task;
    // The smallest tower that takes so many moves, and the one that takes a line fewer.
    const int byLength = static_cast<int>(std::bit_width(list.moves.size()));
    const int byOneFewer = static_cast<int>(std::bit_width(list.moves.size() - 1));
    for (const int discs : {evidence.size.value_or(byLength), evidence.size.value_or(byOneFewer)}) {
        if (discs > kMostDiscsByHand)
            continue;
        if (isOneSlipFrom(list, Program::right(start, goal), discs) ||
            isOneSlipFrom(list, Program::right(start, third), discs))
            return true;
    }
    return false;
}

} // namespace hanoi::check
