#pragma once

#include "core/position.h"

#include <cstddef>

namespace hanoi {

// The 12^n positions of a double tower with numbered twins. A state has one hexadecimal digit for
// each pair: 3 * (the odd disc's peg) + (the even disc's peg), or 9 + the peg of a reversed pair.
class OrderedPairsSpace {
public:
    explicit OrderedPairsSpace(int pairs) : pairs_(pairs) {}

    std::size_t size() const {
        std::size_t states = 1;
        for (int pair = 0; pair < pairs_; ++pair)
            states *= kPairStates;
        return states;
    }

    std::uint64_t pack(const Position& position) const {
        std::uint64_t state = 0;
        for (int pair = 0; pair < pairs_; ++pair) {
            const int odd = position.placeOf(2 * pair + 1);
            const int even = position.placeOf(2 * pair + 2);
            const bool reversed = (position.reversedPairs() & bitOf(pair + 1)) != 0;
            state = withDigit(state, pair, reversed ? kReversed + odd : 3 * odd + even);
        }
        return state;
    }

    std::size_t indexOf(std::uint64_t state) const {
        std::size_t index = 0;
        for (int pair = pairs_ - 1; pair >= 0; --pair)
            index = index * kPairStates + digit(state, pair);
        return index;
    }

    template <class Visit> void forEachNeighbour(std::uint64_t state, Visit visit) const {
        std::array<bool, 3> covered{}; // By a disc of a smaller pair.
        for (int pair = 0; pair < pairs_; ++pair) {
            const int code = digit(state, pair);
            const bool reversed = code >= kReversed;
            const int odd = reversed ? code - kReversed : code / 3;
            const int even = reversed ? odd : code % 3;
            const bool oddIsFree = !covered[odd] && !reversed;
            const bool evenIsFree = !covered[even] && (reversed || odd != even);
            for (int to = 0; to < 3; ++to) {
                if (oddIsFree && !covered[to] && to != odd)
                    visit(withDigit(state, pair, 3 * to + even));
                if (evenIsFree && !covered[to] && to != even)
                    visit(withDigit(state, pair, to == odd ? kReversed + to : 3 * odd + to));
            }
            covered[odd] = covered[even] = true;
        }
    }

private:
    static constexpr int kReversed = 9;
    static constexpr int kPairStates = 12;

    static int digit(std::uint64_t state, int pair) {
        return static_cast<int>(state >> (4 * pair) & 15);
    }
    static std::uint64_t withDigit(std::uint64_t state, int pair, int value) {
        return (state & ~(std::uint64_t{15} << (4 * pair))) | static_cast<std::uint64_t>(value)
                                                                  << (4 * pair);
    }

    int pairs_;
};

} // namespace hanoi
