#include "check/reading/runs.h"

#include <map>

namespace hanoi::check {
namespace {

using Moves = std::span<const ListedMove>;

// Whether the moves, taken alone, carry all that they touch from the start to the goal. It goes by
// counts, since the size is not yet known.
bool isWholeRun(Moves moves, const Setting& setting) {
    const auto start = wholePlace(setting.frame.start);
    const auto goal = wholePlace(setting.frame.goal);
    if (!start || !goal)
        return false;
    if (setting.frame.board().movesNamePiece || moves[0].from == kUnsaid) {
        std::map<int, std::int8_t> places;
        for (const ListedMove& move : moves) {
            if (places.insert_or_assign(move.label, move.to).second && move.to == *start)
                return false;
            if (move.paired)
                places[2] = move.to;
        }
        return std::ranges::all_of(places,
                                   [&](const auto& place) { return place.second == *goal; });
    }
    std::array<int, kMaxPegs> heights{};
    for (const ListedMove& move : moves) {
        if (move.from == kUnsaid || (--heights[move.from] < 0 && move.from != *start))
            return false;
        ++heights[move.to];
    }
    return heights[*goal] == discsTaken(moves, *start);
}

} // namespace

int discsTaken(Moves moves, int peg) {
    int away = 0;
    int most = 0;
    for (const ListedMove& move : moves) {
        most = std::max(most, away += move.from == peg ? 1 : 0);
        away -= move.to == peg ? 1 : 0;
    }
    return most;
}

void RunSplitter::noteStep(std::uint32_t step) {
    if (firstStep_ == step && step <= 1)
        noteGap(Gap::Restart);
    firstStep_ = firstStep_.value_or(step);
}

void RunSplitter::add(const ListedMove& move) {
    if (!moves_.empty()) {
        const int line = moves_.back().line;
        const bool endedRow =
            move.line > line && moves_.size() > 1 && moves_[moves_.size() - 2].line == line;
        if (move.line > line + 1 || endedRow)
            noteGap(Gap::Space);
        if (pending_ != Gap::None)
            seams_.push_back({moves_.size(), pending_});
    }
    pending_ = Gap::None;
    moves_.push_back(move);
}

std::vector<MoveList> RunSplitter::split(const Setting& setting) {
    const auto start = wholePlace(setting.frame.start);
    std::size_t headings = 0;
    std::size_t midway = 0;
    for (const Seam& seam : seams_) {
        const std::int8_t from = moves_[seam.at].from;
        headings += seam.gap == Gap::Heading ? 1 : 0;
        midway += seam.gap == Gap::Heading && start && from != kUnsaid && from != *start ? 1 : 0;
    }
    // Lines that come all through the list, such as a trace of the calls, part nothing.
    const bool headingsPart = midway * 5 <= headings && headings * 2 <= moves_.size();
    const bool spacesPart = seams_.size() * 2 < moves_.size();

    std::vector<MoveList> runs;
    const Moves all = moves_;
    std::size_t begin = 0;
    for (std::size_t at = 0; at < seams_.size(); ++at) {
        const Seam& seam = seams_[at];
        const std::size_t next = at + 1 < seams_.size() ? seams_[at + 1].at : all.size();
        const Moves run = all.subspan(begin, seam.at - begin);
        const bool followsCut = at == 0 || seams_[at - 1].at == begin;
        if (seam.gap == Gap::Restart || (seam.gap == Gap::Heading && headingsPart) ||
            (spacesPart && followsCut && next - begin > 2 && isWholeRun(run, setting) &&
             isWholeRun(all.subspan(seam.at, next - seam.at), setting))) {
            runs.push_back({{run.begin(), run.end()}});
            begin = seam.at;
        }
    }
    moves_.erase(moves_.begin(), moves_.begin() + static_cast<std::ptrdiff_t>(begin));
    runs.push_back({std::move(moves_)});
    return runs;
}

void settleNumbering(Reading& reading, const Setting& setting, const Choices& given) {
    const MoveList& longest = *std::ranges::max_element(
        reading.runs, {}, [](const MoveList& run) { return run.moves.size(); });
    std::map<int, int> uses;
    for (const ListedMove& move : longest.moves) {
        if (move.label != kUnsaid)
            ++uses[std::min(move.label, kMaxPieces + 1)];
    }
    reading.choices.useLabels = !uses.empty();
    if (uses.empty())
        return;
    // The smallest disc moves first, and at least as often as the largest.
    const auto [lowest, lowestUses] = *uses.begin();
    const auto [highest, highestUses] = *uses.rbegin();
    const bool hasTwins = setting.frame.puzzle().twins != Twins::None;
    const auto start = wholePlace(setting.frame.start);
    Numbering numbering;
    numbering.fromLargest =
        highestUses > lowestUses && (start ? longest.moves[0].label == highest : uses.size() > 2);
    numbering.first = lowest == 0 && (numbering.fromLargest || lowestUses >= highestUses) ? 0 : 1;
    if (hasTwins) {
        const int discs =
            !start ? setting.frame.rules->pieceCount() : discsTaken(longest.moves, *start);
        const bool opensAlike =
            longest.moves.size() > 1 && longest.moves[0].label == longest.moves[1].label;
        numbering.twinsShare =
            discs > 0 ? std::ssize(uses) <= (discs + 1) / 2 && discs > 1 : opensAlike;
    }
    reading.choices.numbering = given.numbering.value_or(numbering);
    for (MoveList& run : reading.runs)
        run.numbering = *reading.choices.numbering;
}

} // namespace hanoi::check
