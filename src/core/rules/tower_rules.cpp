#include "core/rules/tower_rules.h"

namespace hanoi {
namespace {

// The disc that lies where this number would lie if no pair were reversed.
int discInSlot(const Position& position, int slot) {
    return (position.reversedPairs() & bitOf(pairOf(slot))) != 0 ? twinOf(slot) : slot;
}

} // namespace

std::vector<int> discsOn(const Position& position, int peg) {
    std::vector<int> discs;
    for (int slot = position.pieceCount(); slot >= 1; --slot) {
        if (position.placeOf(slot) == peg)
            discs.push_back(discInSlot(position, slot));
    }
    return discs;
}

int topDisc(const Position& position, int peg) {
    for (int slot = 1; slot <= position.pieceCount(); ++slot) {
        if (position.placeOf(slot) == peg)
            return discInSlot(position, slot);
    }
    return 0;
}

void putTwin(Position& position, int disc, int peg) {
    position.put(disc, peg);
    const std::uint64_t pair = bitOf(pairOf(disc));
    const bool reversed = disc % 2 == 0 && position.placeOf(twinOf(disc)) == peg;
    position.setReversedPairs((position.reversedPairs() & ~pair) | (reversed ? pair : 0));
}

TowerRules::TowerRules(int size, int pegs, Traffic traffic, Twins twins)
    : size_(size), pegs_(pegs), traffic_(traffic), twins_(twins) {}

Move TowerRules::resolve(const Position& position, Move move) const {
    return {topDisc(position, move.from), move.from, move.to};
}

std::optional<Refusal> TowerRules::refusal(const Position& position, Move move) const {
    using enum Refusal::Reason;
    move = resolve(position, move);
    if (move.from == move.to)
        return Refusal{SamePeg, move};
    if (move.piece == 0)
        return Refusal{EmptyPeg, move};
    if (move.to < 0 || move.to >= pegs_ || !allows(move.from, move.to))
        return Refusal{NotAllowed, move};
    const int below = topDisc(position, move.to);
    if (below != 0 && sizeOf(below) < sizeOf(move.piece))
        return Refusal{LargerOnSmaller, move, {below}};
    return std::nullopt;
}

void TowerRules::make(Position& position, Move move) const {
    if (twins_ == Twins::None)
        position.put(move.piece, move.to);
    else
        putTwin(position, move.piece, move.to);
}

std::vector<Move> TowerRules::legalMoves(const Position& position) const {
    std::vector<Move> moves;
    for (int from = 0; from < pegs_; ++from) {
        for (int to = 0; to < pegs_; ++to) {
            const Move move{topDisc(position, from), from, to};
            if (!refusal(position, move))
                moves.push_back(move);
        }
    }
    return moves;
}

bool TowerRules::reached(const Position& position, const Position& goal) const {
    Position compared = position;
    if (twins_ == Twins::Interchangeable)
        compared.setReversedPairs(goal.reversedPairs());
    return compared == goal;
}

std::string TowerRules::format(const Position& position) const {
    std::string text;
    for (int peg = 0; peg < pegs_; ++peg) {
        if (peg > 0)
            text += '/';
        const char* separator = "";
        for (const int disc : discsOn(position, peg)) {
            text += separator;
            text += std::to_string(disc);
            separator = ",";
        }
    }
    return text;
}

std::string TowerRules::format(Move move) const {
    return {pegLetter(move.from), pegLetter(move.to)};
}

} // namespace hanoi
