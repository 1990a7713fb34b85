#include "check/sizing.h"

#include "check/list_kind.h"

namespace hanoi::check {

Result<Setting, RequestError> settingFor(Request request) {
    const Puzzle* puzzle = request.puzzle ? findPuzzle(*request.puzzle) : &defaultPuzzle();
    GoalChoice goal = request.goal ? GoalChoice::Given : GoalChoice::Open;
    if (request.goal == "any" && puzzle != nullptr && puzzle->board->hasPegs) {
        goal = GoalChoice::AnyPeg;
        request.goal.reset();
    }
    const auto frame = resolve(request);
    if (!frame)
        return frame.error();
    // A position fixes the size, and so clashes with a size other than its own.
    Request other = request;
    other.size = std::to_string(frame->variant.size == kMaxSize ? 1 : kMaxSize);
    return Setting{*frame, request.size || !resolve(other), goal, request.start.has_value()};
}

Setting settingFor(const Problem& problem, bool sizeIsGiven) {
    // An empty tower does not show its pegs.
    if (problem.variant.size == 0 && !sizeIsGiven)
        return {*resolve({.puzzle = std::string(problem.puzzle().id)})};
    const Problem usual = Problem::usual(problem.variant);
    return {problem, sizeIsGiven || !problem.isWhole(),
            problem.goal == usual.goal ? GoalChoice::Open : GoalChoice::Given,
            problem.start != usual.start};
}

Problem resized(const Setting& setting, int size) {
    Variant variant = setting.frame.byBestMethod().variant;
    variant.size = size;
    return Problem::between(variant, setting.frame.start.placeOf(1), setting.frame.goal.placeOf(1));
}

std::vector<Setting> settingsFor(const Setting& setting, const MoveList& list) {
    const auto wholeOn = [&](int place) {
        return Position(setting.frame.start.pieceCount(), place);
    };
    Setting stated = setting;
    if (list.ends && setting.frame.isWhole()) {
        // Rings go on from where the last run left them, whatever was given.
        const bool goesOn = !setting.frame.board().hasPegs;
        if (goesOn || !setting.startIsGiven)
            stated.frame.start = wholeOn(list.ends->first);
        if (goesOn || setting.goal == GoalChoice::Open)
            stated.frame.goal = wholeOn(list.ends->second);
    }
    if (setting.goal != GoalChoice::AnyPeg)
        return {stated.frame.start == stated.frame.goal ? setting : stated};
    std::vector<Setting> all;
    for (int peg = setting.places() - 1; peg >= 0; --peg) {
        stated.frame.goal = wholeOn(peg);
        if (peg != wholePlace(stated.frame.start))
            all.push_back(stated);
    }
    return all;
}

std::optional<int> sizeTaking(const Problem& problem, std::size_t moves) {
    const auto [from, to] = problem.ends();
    for (Variant variant{&problem.puzzle(), 1, problem.variant.places};
         problem.isWhole() && variant.size <= kMaxSize; ++variant.size) {
        const Count fewest = countWhole(variant, from, to).moves;
        if (fewest >= Count::fromBits(moves))
            return fewest == Count::fromBits(moves) ? std::optional(variant.size) : std::nullopt;
    }
    return std::nullopt;
}

int discsTaken(const MoveList& list, int peg) {
    int away = 0;
    int most = 0;
    for (const ListedMove& move : list.moves) {
        most = std::max(most, away += move.from == peg ? 1 : 0);
        away -= move.to == peg ? 1 : 0;
    }
    return most;
}

int knownSize(const Setting& setting, const MoveList& list) {
    if (setting.sizeIsGiven)
        return setting.frame.variant.size;
    // A text may count the discs of a double tower as well as its pairs.
    const bool countsDiscs = setting.frame.puzzle().twins != Twins::None && !list.labelsBind &&
                             list.size % 2 == 0 &&
                             list.size == discsTaken(list, setting.frame.start.placeOf(1));
    return countsDiscs ? list.size / 2 : list.size;
}

std::optional<Problem> problemFor(const Setting& setting, const MoveList& list) {
    if (setting.sizeIsGiven)
        return setting.frame;
    const int size =
        list.size > 0 ? knownSize(setting, list) : listKindOf(setting.frame).sizeOf(setting, list);
    return size <= kMaxSize ? std::optional(resized(setting, size)) : std::nullopt;
}

} // namespace hanoi::check
