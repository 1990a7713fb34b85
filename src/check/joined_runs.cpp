#include "check/joined_runs.h"

#include "check/reading/readers.h"
#include "check/sizing.h"

#include <bit>

namespace hanoi::check {
namespace {

// Other lines set these moves off from their neighbours, and do not come between every two.
bool standsApart(Moves moves, std::size_t begin, std::size_t end) {
    return gapBefore(moves, end < moves.size() ? end : begin) > 0 && gapBefore(moves, end - 1) == 0;
}

// Where the longest solution that begins at `begin` ends. A few wandering moves can pass for a
// small solution, so it must be a shortest one unless it stands apart.
std::size_t endOfSolution(const MoveList& list, std::size_t begin, const Setting& setting) {
    const bool isOpen = !setting.sizeIsGiven && gapBefore(list.moves, begin) > 0;
    const int size = isOpen ? 0 : knownSize(setting, list);
    Problem board = resized(setting, size > 0 ? size : kMaxSize);
    if (turnsBack(list.moves, begin, setting))
        std::swap(board.start, board.goal);
    const int start = board.start.placeOf(1);
    const int perSize = board.puzzle().piecesPerSize();
    Position position = board.start;
    Variant solved = board.variant;
    std::size_t end = begin;
    int pieces = size > 0 ? position.pieceCount() : 1;
    for (std::size_t at = begin; at < list.moves.size();) {
        const Move move = moveFor(board, position, list, at++);
        if (move.from == kUnsaid || board.rules->refusal(position, move))
            break;
        board.rules->make(position, move);
        pieces = std::max(pieces, move.lastPiece());
        solved.size = pieces / perSize;
        if (position.commonPlace(pieces) == move.to && move.to != start && pieces % perSize == 0 &&
            (standsApart(list.moves, begin, at) ||
             Count::fromBits(at - begin) <= countWhole(solved, start, move.to).moves))
            end = at;
    }
    return end;
}

Cuts finishedSolutionsIn(const MoveList& list, const Setting& setting) {
    const std::size_t count = list.moves.size();
    Cuts cuts;
    std::set<int> goals;
    for (std::size_t begin = 0, end = 0; begin < count; begin = end) {
        end = endOfSolution(list, begin, setting);
        // A move that is printed over and over, or one too many, is a fault and no run of size 1.
        const bool isRepeat = cuts.contains(begin - 1);
        const bool isOneTooMany = cuts.size() == 1 && end == count;
        const bool isSetApart =
            gapBefore(list.moves, begin) > 0 && !(isRepeat && std::has_single_bit(count + 1));
        if (end == begin || (end == begin + 1 && (isRepeat || isOneTooMany) && !isSetApart))
            return {};
        goals.insert(list.moves[end - 1].to);
        cuts.insert(begin);
    }
    return goals.size() == 1 || !setting.frame.board().hasPegs ? cuts : Cuts();
}

// Blocks at least `gap` lines apart, if each leaves the start and is as long as a solution.
Cuts solutionSizedBlocksIn(Moves moves, int gap, int start) {
    Cuts cuts;
    for (std::size_t begin = 0, end = 1; end <= moves.size(); ++end) {
        if (end < moves.size() && gapBefore(moves, end) < gap)
            continue;
        const bool isLoneMidway = end == begin + 1 && begin > 0;
        if (moves[begin].from != start || isLoneMidway || !std::has_single_bit(end - begin + 1))
            return {};
        cuts.insert(std::exchange(begin, end));
    }
    return cuts;
}

} // namespace

std::vector<MoveList> runsJoinedIn(const MoveList& list, Verdict asOne, const Setting& setting) {
    if (!setting.frame.isWhole() || (asOne != Verdict::Illegal && asOne != Verdict::Unfinished))
        return {};
    Cuts cuts = finishedSolutionsIn(list, setting);
    // A trace leaves gaps within each run, but narrower ones than between the runs.
    constexpr int kWidestTrace = 32;
    for (int gap = 1; gap <= kWidestTrace && cuts.empty() && asOne == Verdict::Illegal; ++gap)
        cuts = solutionSizedBlocksIn(list.moves, gap, setting.frame.start.placeOf(1));
    return cuts.size() > 1 ? partsOf(list, cuts, setting) : std::vector<MoveList>();
}

} // namespace hanoi::check
