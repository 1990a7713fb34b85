#include "check/list_kind.h"

#include "check/sizing.h"

#include <bitset>

namespace hanoi::check {
namespace {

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

// The index of the first move that cannot be made, if there is one.
std::optional<std::size_t> firstIllegal(const Problem& problem, const MoveList& list) {
    Position position = problem.start;
    std::size_t made = 0;
    const auto next = [&] {
        return made == list.moves.size()
                   ? std::nullopt
                   : std::optional(Move{0, list.moves[made].from, list.moves[made].to});
    };
    return makeMoves(*problem.rules, position, next, [&](Move) { ++made; }) ? std::optional(made)
                                                                            : std::nullopt;
}

// What a list takes after an illegal move says little of the board, and its length says more.
int unlabelledSize(const Setting& setting, const MoveList& list, int taken) {
    const std::optional<int> meant = sizeTaking(setting.frame, list.moves.size());
    if (!meant || *meant == taken || taken > kMaxSize)
        return taken;
    const auto fault = firstIllegal(resized(setting, taken), list);
    return fault && fault == firstIllegal(resized(setting, *meant), list) ? *meant : taken;
}

int towerSize(const Setting& setting, const MoveList& list) {
    const int start = setting.frame.start.placeOf(1);
    const int taken = sizeFor(setting, discsTaken(list, start));
    const int labelled = sizeFor(setting, discsLabelled(list));
    // Labels that stop short of the discs that really move are themselves the mistake.
    if (labelled >= taken ||
        (labelled > 1 && (taken > kMaxSize || firstIllegal(resized(setting, taken), list))))
        return std::max(labelled, 1);
    return unlabelledSize(setting, list, taken);
}

int ringCount(const Setting& /*setting*/, const MoveList& list) {
    int rings = 1;
    for (const ListedMove& move : list.moves)
        rings = std::max<int>(rings, move.paired ? 2 : move.label);
    return rings;
}

// The peg of the disc with this label. Of twins, one that is free to go is meant.
int pegOfLabel(const Problem& problem, const Position& position, const MoveList& list,
               const ListedMove& listed) {
    int found = kUnsaid;
    for (int disc = 1; disc <= position.pieceCount(); ++disc) {
        if (!fitsLabel(problem, list, disc, listed.label))
            continue;
        found = position.placeOf(disc);
        const bool isNamed = list.numbering.labelOf(disc, position.pieceCount()) == listed.label;
        if (isNamed && found != listed.to && topDisc(position, found) == disc)
            break;
    }
    return found;
}

Move towerMoveFor(const Problem& problem, const Position& position, const MoveList& list,
                  const ListedMove& listed) {
    const int from =
        listed.from != kUnsaid ? listed.from : pegOfLabel(problem, position, list, listed);
    return problem.rules->resolve(position, {0, from, listed.to});
}

Move ringMoveFor(const Problem& /*problem*/, const Position& position, const MoveList& /*list*/,
                 const ListedMove& listed) {
    const bool isOff = listed.label >= 1 && listed.label <= position.pieceCount() &&
                       position.placeOf(listed.label) == kRingOff;
    const int turned = isOff ? kRingOn : kRingOff;
    return ringMove(listed.label, listed.to != kUnsaid ? listed.to : turned, listed.paired);
}

} // namespace

const ListKind& listKindOf(const Problem& problem) {
    static constexpr ListKind towers{towerLexicon, readTowers, towerSize, towerMoveFor};
    static constexpr ListKind rings{ringLexicon, readRings, ringCount, ringMoveFor};
    return problem.board().pick(towers, rings);
}

bool fitsLabel(const Problem& problem, const MoveList& list, int disc, int label) {
    const int discs = problem.start.pieceCount();
    return list.numbering.labelOf(disc, discs) == label ||
           (problem.puzzle().twins == Twins::Interchangeable &&
            list.numbering.labelOf(twinOf(disc), discs) == label);
}

} // namespace hanoi::check
