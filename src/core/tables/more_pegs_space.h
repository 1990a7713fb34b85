#pragma once

#include "core/position.h"

#include <cstddef>
#include <vector>

namespace hanoi {

// The positions of a tower on many pegs, with three bits for each disc's peg. All pegs but the
// goal's are interchangeable, so positions that differ only in their names share one index: the
// pegs are renamed in the order in which the discs, largest first, come to use them.
class MorePegsSpace {
public:
    MorePegsSpace(int discs, int pegs, int goalPeg)
        : discs_(discs), pegs_(pegs), goalPeg_(goalPeg), ways_(discs + 1) {
        ways_[0].fill(1);
        for (int left = 1; left <= discs; ++left) {
            for (int named = 1; named <= pegs; ++named) {
                ways_[left][named] = named * ways_[left - 1][named] +
                                     (named < pegs ? ways_[left - 1][named + 1] : 0);
            }
        }
    }

    std::size_t size() const { return ways_[discs_][1]; }

    std::uint64_t pack(const Position& position) const {
        std::uint64_t state = 0;
        for (int disc = 0; disc < discs_; ++disc)
            state |= static_cast<std::uint64_t>(position.placeOf(disc + 1)) << (3 * disc);
        return state;
    }

    std::size_t indexOf(std::uint64_t state) const {
        std::array<std::uint8_t, kMaxPegs> names{}; // From 1; 0 is a peg without a name yet.
        std::uint8_t named = names[goalPeg_] = 1;
        std::size_t index = 0;
        for (int disc = discs_ - 1; disc >= 0; --disc) {
            const std::size_t ways = ways_[disc][named];
            std::uint8_t& name = names[pegOf(state, disc)];
            if (name == 0)
                name = ++named;
            index += (name - 1) * ways;
        }
        return index;
    }

    template <class Visit> void forEachNeighbour(std::uint64_t state, Visit visit) const {
        std::array<int, kMaxPegs> tops{};
        tops.fill(discs_);
        for (int disc = discs_ - 1; disc >= 0; --disc)
            tops[pegOf(state, disc)] = disc;
        for (int from = 0; from < pegs_; ++from) {
            for (int to = 0; to < pegs_; ++to) {
                if (tops[from] < tops[to])
                    visit(state ^ static_cast<std::uint64_t>(from ^ to) << (3 * tops[from]));
            }
        }
    }

private:
    static int pegOf(std::uint64_t state, int disc) {
        return static_cast<int>(state >> (3 * disc) & 7);
    }

    int discs_;
    int pegs_;
    int goalPeg_;
    // ways_[left][named]: the placings of `left` more discs once `named` pegs have names.
    std::vector<std::array<std::size_t, kMaxPegs + 1>> ways_;
};

} // namespace hanoi
