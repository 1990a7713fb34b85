#pragma once

#include "core/rules/rules.h"

namespace hanoi {

enum class Traffic { Free, Adjacent, Cyclic };
enum class Twins { None, Interchangeable, Ordered };

constexpr bool allowsHop(Traffic traffic, int from, int to) {
    switch (traffic) {
    case Traffic::Adjacent: return from - to == 1 || to - from == 1;
    case Traffic::Cyclic: return to == (from + 1) % 3;
    case Traffic::Free: break;
    }
    return from != to;
}

constexpr int thirdPeg(int one, int other) {
    return 3 - one - other;
}

constexpr char pegLetter(int peg) {
    return static_cast<char>('A' + peg);
}

constexpr int pairOf(int disc) {
    return (disc + 1) / 2;
}

constexpr int twinOf(int disc) {
    return disc % 2 == 0 ? disc - 1 : disc + 1;
}

// The discs on a peg, from the bottom up.
std::vector<int> discsOn(const Position& position, int peg);
// The top disc of a peg, or 0 where it is empty.
int topDisc(const Position& position, int peg);
// Lays a disc of a double tower on a peg, above its twin if that is there.
void putTwin(Position& position, int disc, int peg);

class TowerRules final : public Rules {
public:
    TowerRules(int size, int pegs, Traffic traffic, Twins twins);

    int pieceCount() const override { return twins_ == Twins::None ? size_ : 2 * size_; }
    int placeCount() const override { return pegs_; }
    bool allows(int from, int to) const override { return allowsHop(traffic_, from, to); }

    Move resolve(const Position& position, Move move) const override;
    std::optional<Refusal> refusal(const Position& position, Move move) const override;
    void make(Position& position, Move move) const override;
    std::vector<Move> legalMoves(const Position& position) const override;
    bool reached(const Position& position, const Position& goal) const override;
    std::string format(const Position& position) const override;
    std::string format(Move move) const override;

private:
    int sizeOf(int disc) const { return twins_ == Twins::None ? disc : pairOf(disc); }

    int size_;
    int pegs_;
    Traffic traffic_;
    Twins twins_;
};

} // namespace hanoi
