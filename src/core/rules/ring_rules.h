#pragma once

#include "core/rules/rules.h"

namespace hanoi {

// The positions form one line: the rings are the Gray code of their number of single moves from
// all off.
std::uint64_t ringsAtStep(std::uint64_t step);
std::uint64_t stepOfRings(std::uint64_t rings);

class RingRules final : public Rules {
public:
    RingRules(int rings, bool paired) : rings_(rings), paired_(paired) {}

    int pieceCount() const override { return rings_; }
    int placeCount() const override { return 2; }
    bool allows(int from, int to) const override { return from != to; }

    Move resolve(const Position& position, Move move) const override;
    std::optional<Refusal> refusal(const Position& position, Move move) const override;
    void make(Position& position, Move move) const override;
    std::vector<Move> legalMoves(const Position& position) const override;
    bool reached(const Position& position, const Position& goal) const override;
    std::string format(const Position& position) const override;
    std::string format(Move move) const override;

private:
    int rings_;
    bool paired_;
};

} // namespace hanoi
