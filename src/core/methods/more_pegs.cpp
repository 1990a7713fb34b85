#include "core/methods/more_pegs.h"

#include <algorithm>
#include <bit>

namespace hanoi {
namespace {

constexpr unsigned pegBit(int peg) {
    return 1U << peg;
}

Call rootCall(Routine routine, int discs, int pegs, int from, int to) {
    return {routine, 1, discs, from, to, (pegBit(pegs) - 1) & ~pegBit(from) & ~pegBit(to)};
}

// The two outer calls of both methods: the top discs go to the first spare peg, and later on.
struct Parking {
    Call away;
    Call back;
    unsigned otherSpares;

    Parking(const Call& self, int discs) : away(self), back(self) {
        const int park = std::countr_zero(self.spares);
        otherSpares = self.spares & ~pegBit(park);
        away.last = back.last = self.first + discs - 1;
        away.to = back.from = park;
        away.spares = otherSpares | pegBit(self.to);
        back.spares = otherSpares | pegBit(self.from);
    }
};

// The smallest of the best splits.
int bestSplit(int discs, int pegs) {
    if (pegs == 3)
        return discs - 1;
    const Count fewest = frameStewartMoves(discs, pegs);
    int split = 1;
    while (movesWithSplit(discs, pegs, split) != fewest)
        ++split;
    return split;
}

class MorePegsMethod final : public Method {
public:
    MorePegsMethod(const Call& root, int split) : root_(root), split_(split) {}

    std::string_view listing() const override {
        return root_.routine == Routine::TwoAside ? "two-aside" : "frame-stewart";
    }
    Call root() const override { return root_; }

    std::vector<Step> expand(const Call& self) const override {
        const bool isTwoAside = self.routine == Routine::TwoAside;
        if (self.from == self.to || (self.pieces() == 0 && !isTwoAside))
            return {};
        std::vector<Step> steps;
        if (self.pieces() == 1)
            steps = {{Move{self.first, self.from, self.to}, "base", Purpose::Base}};
        else if (self.pieces() > 1)
            steps = isTwoAside ? twoAside(self) : frameStewart(self);
        return isTwoAside ? unlessNoneLeft(self, std::move(steps)) : steps;
    }

    bool carryOut(const Call& self, Position& position) const override {
        position.putAll(self.first, self.last, self.to);
        return true;
    }

private:
    std::vector<Step> frameStewart(const Call& self) const {
        const int split = self == root_ && split_ > 0
                              ? split_
                              : bestSplit(self.pieces(), std::popcount(self.spares) + 2);
        const Parking parking(self, split);
        Call rest = self;
        rest.first += split;
        rest.spares = parking.otherSpares;
        return {{Reckoning{false}, "one", Purpose::OnlyOne},
                {Reckoning{}, "split", Purpose::Split},
                {Reckoning{}, "park", Purpose::Park},
                {parking.away, "clear", Purpose::Clear},
                {rest, "carry", Purpose::Carry},
                {parking.back, "rebuild", Purpose::Rebuild}};
    }

    static std::vector<Step> twoAside(const Call& self) {
        const Parking parking(self, self.pieces() - 2);
        const int free = std::countr_zero(parking.otherSpares);
        return {{Reckoning{false}, "one", Purpose::OnlyOne},
                {Reckoning{}, "park", Purpose::Park},
                {parking.away, "clear", Purpose::Clear},
                {Move{self.last - 1, self.from, free}, "aside", Purpose::StopOver},
                {Move{self.last, self.from, self.to}, "move", Purpose::Freed},
                {Move{self.last - 1, free, self.to}, "back", Purpose::Freed},
                {parking.back, "rebuild", Purpose::Rebuild}};
    }

    Call root_;
    int split_;
};

} // namespace

MethodPtr frameStewartMethod(int discs, int pegs, int from, int to, int split) {
    return std::make_shared<MorePegsMethod>(rootCall(Routine::FrameStewart, discs, pegs, from, to),
                                            split);
}

// Each added disc costs 2^t more moves, and each t serves C(t + pegs - 3, pegs - 3) discs.
Count frameStewartMoves(int discs, int pegs) {
    if (pegs == 3)
        return Count::power(2, discs) - 1;
    Count moves;
    Count cost = 1;
    std::int64_t serves = 1;
    for (std::int64_t left = discs, t = 0; left > 0; ++t) {
        moves += cost * std::min(serves, left);
        left -= serves;
        serves = serves * (t + pegs - 2) / (t + 1);
        cost *= 2;
    }
    return moves;
}

Count movesWithSplit(int discs, int pegs, int split) {
    return frameStewartMoves(split, pegs) * 2 + frameStewartMoves(discs - split, pegs - 1);
}

MethodPtr twoAsideMethod(int discs, int from, int to) {
    return std::make_shared<MorePegsMethod>(rootCall(Routine::TwoAside, discs, 4, from, to), 0);
}

Count twoAsideMoves(int discs) {
    return Count::power(2, discs / 2) * (discs % 2 == 0 ? 3 : 4) - 3;
}

} // namespace hanoi
