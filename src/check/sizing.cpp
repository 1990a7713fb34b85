#include "check/sizing.h"

#include "check/reading/runs.h"

#include <bitset>

namespace hanoi::check {
namespace {

Problem resized(const Setting& setting, int size) {
    Variant variant = setting.frame.byBestMethod().variant;
    variant.size = size;
    return Problem::between(variant, setting.frame.start.placeOf(1), setting.frame.goal.placeOf(1));
}

int sizeFor(const Setting& setting, int discs) {
    const int perSize = setting.frame.puzzle().piecesPerSize();
    return (discs + perSize - 1) / perSize;
}

// The discs that the labels speak of, or 0. A slip such as 9 among 1, 2 and 3 adds none.
int discsLabelled(const MoveList& list) {
    std::bitset<kMaxPieces + 2> seen;
    int highest = 0;
    for (const ListedMove& move : list.moves) {
        if (move.label != kUnsaid) {
            const int rank = std::clamp(move.label + 1 - list.numbering.first, 0, kMaxPieces + 1);
            seen.set(rank);
            highest = std::max(highest, rank);
        }
    }
    int unbroken = 0;
    while (unbroken <= kMaxPieces && seen[unbroken + 1])
        ++unbroken;
    return (list.numbering.fromLargest ? highest : unbroken) * (list.numbering.twinsShare ? 2 : 1);
}

bool isLegal(const Problem& problem, const MoveList& list) {
    Position position = problem.start;
    for (const ListedMove& listed : list.moves) {
        const Move move = problem.rules->resolve(position, {0, listed.from, listed.to});
        if (problem.rules->refusal(position, move))
            return false;
        problem.rules->make(position, move);
    }
    return true;
}

int towerSize(const Setting& setting, const MoveList& list) {
    const int start = setting.frame.start.placeOf(1);
    const int taken = sizeFor(setting, discsTaken(list.moves, start));
    const int labelled = sizeFor(setting, discsLabelled(list));
    // Labels that stop short of the discs that really move are themselves the mistake.
    if (labelled >= taken ||
        (labelled > 1 && (taken > kMaxSize || !isLegal(resized(setting, taken), list))))
        return std::max(labelled, 1);
    return taken;
}

int ringCount(const MoveList& list) {
    int rings = 1;
    for (const ListedMove& move : list.moves)
        rings = std::max(rings, move.paired ? 2 : move.label);
    return rings;
}

} // namespace

Result<Setting, RequestError> settingFor(const Request& request) {
    const auto frame = resolve(request);
    if (!frame)
        return frame.error();
    // A position fixes the size, and so clashes with a size other than its own.
    Request other = request;
    other.size = std::to_string(frame->variant.size == kMaxSize ? 1 : kMaxSize);
    return Setting{*frame, request.size || !resolve(other)};
}

std::optional<Problem> problemFor(const Setting& setting, const MoveList& list) {
    if (setting.sizeIsGiven)
        return setting.frame;
    const int size = list.size > 0       ? list.size
                     : setting.isRings() ? ringCount(list)
                                         : towerSize(setting, list);
    return size <= kMaxSize ? std::optional(resized(setting, size)) : std::nullopt;
}

} // namespace hanoi::check
