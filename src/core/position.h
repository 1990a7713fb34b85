#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace hanoi {

inline constexpr int kMaxSize = 64;
inline constexpr int kMaxPieces = 2 * kMaxSize;
inline constexpr int kMaxPegs = 8;
inline constexpr int kRingOff = 0;
inline constexpr int kRingOn = 1;

// The bit of the index-th ring or pair, counted from 1. There is none for index 0.
constexpr std::uint64_t bitOf(int index) {
    return index <= 0 ? 0 : std::uint64_t{1} << (index - 1);
}

constexpr std::uint64_t bitsUpTo(int index) {
    return index <= 0 ? 0 : bitOf(index) | (bitOf(index) - 1);
}

// A piece is a disc or a ring, counted from 1. A place is a peg counted from 0, or off and on.
struct Move {
    int piece = 0;
    int from = 0;
    int to = 0;
    bool paired = false; // Rings 1 and 2 go together; `piece` is then 1.

    int lastPiece() const { return paired ? piece + 1 : piece; }
    Move reversed() const { return {piece, to, from, paired}; }
    bool operator==(const Move&) const = default;
};

inline Move ringMove(int ring, int to, bool paired = false) {
    return {ring, to == kRingOn ? kRingOff : kRingOn, to, paired};
}

// Where every piece is. The order on a peg follows from the sizes, so no illegal position can be
// written down; only twins need one more bit for a pair whose even-numbered disc is on top.
class Position {
public:
    Position() = default;
    Position(int pieces, int place);
    static Position ofRings(int rings, std::uint64_t bits);

    int pieceCount() const { return pieces_; }
    int placeOf(int piece) const { return places_[piece - 1]; }
    void put(int piece, int place) { places_[piece - 1] = static_cast<std::uint8_t>(place); }
    void putAll(int first, int last, int place);
    // The one place that holds all of pieces 1 to `last`, if there is one.
    std::optional<int> commonPlace(int last) const;
    std::optional<int> commonPlace() const { return commonPlace(pieces_); }

    std::uint64_t reversedPairs() const { return reversedPairs_; }
    void setReversedPairs(std::uint64_t pairs) { reversedPairs_ = pairs; }

    std::uint64_t ringBits() const;
    void setRings(int rings, std::uint64_t bits);

    bool operator==(const Position&) const = default;

private:
    std::array<std::uint8_t, kMaxPieces> places_{};
    int pieces_ = 0;
    std::uint64_t reversedPairs_ = 0;
};

} // namespace hanoi
