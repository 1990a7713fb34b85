#include "check/reading/readers.h"

#include <map>

namespace hanoi::check {

int gapBefore(Moves moves, std::size_t at) {
    return at > 0 ? std::max(moves[at].line - moves[at - 1].line - 1, 0) : 0;
}

bool turnsBack(Moves moves, std::size_t at, const Setting& setting) {
    return at > 0 && setting.frame.board().movesNamePiece && setting.frame.isWhole() &&
           moves[at - 1].to == setting.frame.goal.placeOf(1) &&
           moves[at].to == setting.frame.start.placeOf(1);
}

std::vector<MoveList> partsOf(const MoveList& list, const Cuts& cuts, const Setting& setting) {
    std::vector<MoveList> runs;
    for (std::size_t at = 0; at < list.moves.size(); ++at) {
        if (cuts.contains(at)) {
            // A stated size says nothing of a run that comes after other lines.
            const int size = gapBefore(list.moves, at) > 0 ? 0 : list.size;
            runs.push_back({{}, list.numbering, list.labelsBind, size, list.ends});
            if (turnsBack(list.moves, at, setting))
                runs.back().ends = {list.moves[at - 1].to, list.moves[at].to};
        }
        runs.back().moves.push_back(list.moves[at]);
    }
    return runs;
}

bool RunSplitter::noteStep(std::uint32_t step, int line) {
    // Only 1, 2 is a new start: a 1 by itself, or straight after the first, may be a slip.
    if (firstStep <= 1U && firstStep == lastStep && step == lastStep + 1 && moves.size() > 2)
        cuts.insert(moves.size() - 1);
    firstStep = firstStep.value_or(step);
    return step <= std::exchange(lastStep, step) + 1 || moves.empty() || moves.back().line < line;
}

std::vector<MoveList> RunSplitter::split(const Setting& setting) {
    headings.erase(0);
    headings.erase(moves.size());
    // Lines that come all through the list, such as a trace of the calls, part nothing.
    const auto start = wholePlace(setting.frame.start);
    const std::size_t midway = std::ranges::count_if(headings, [&](std::size_t at) {
        return start && moves[at].from != kUnsaid && moves[at].from != *start;
    });
    if (midway * 5 <= headings.size() && headings.size() * 2 <= moves.size() + 1)
        cuts.merge(headings);
    std::vector<MoveList> whole(1);
    whole[0].moves.swap(moves);
    return cuts.size() > 1 ? partsOf(whole[0], cuts, setting) : std::move(whole);
}

void settleNumbering(Reading& reading, const Input& in) {
    const auto length = [](const MoveList& run) { return run.moves.size(); };
    const Moves moves = std::ranges::max_element(reading.runs, {}, length)->moves;
    std::map<int, int> uses;
    for (const ListedMove& move : moves) {
        if (move.label != kUnsaid)
            ++uses[move.label];
    }
    reading.choices.useLabels = !uses.empty();
    if (uses.empty())
        return;
    // The smallest disc moves first, and at least as often as the largest.
    const auto [lowest, lowestUses] = *uses.begin();
    const auto [highest, highestUses] = *uses.rbegin();
    const Problem& frame = in.setting.frame;
    Numbering numbering;
    numbering.fromLargest = highestUses > lowestUses &&
                            (wholePlace(frame.start) ? moves[0].label == highest : uses.size() > 2);
    numbering.first = lowest == 0 && (numbering.fromLargest || lowestUses >= highestUses) ? 0 : 1;
    // Two moves in a row from one peg are those of two discs.
    const auto pair = std::ranges::adjacent_find(moves, {}, &ListedMove::from);
    numbering.twinsShare = frame.puzzle().twins != Twins::None && pair != moves.end() &&
                           pair[0].label == pair[1].label;
    reading.choices.numbering = in.given.numbering.value_or(numbering);
    for (MoveList& run : reading.runs)
        run.numbering = *reading.choices.numbering;
}

} // namespace hanoi::check
