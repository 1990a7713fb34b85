#include "core/position.h"

#include <algorithm>

namespace hanoi {

Position::Position(int pieces, int place) : pieces_(pieces) {
    putAll(1, pieces, place);
}

Position Position::ofRings(int rings, std::uint64_t bits) {
    Position position(rings, kRingOff);
    position.setRings(rings, bits);
    return position;
}

void Position::putAll(int first, int last, int place) {
    if (first <= last)
        std::fill_n(&places_[first - 1], last - first + 1, static_cast<std::uint8_t>(place));
}

std::optional<int> Position::commonPlace(int last) const {
    for (int piece = 2; piece <= last; ++piece) {
        if (placeOf(piece) != placeOf(1))
            return std::nullopt;
    }
    return placeOf(1);
}

std::uint64_t Position::ringBits() const {
    std::uint64_t bits = 0;
    for (int ring = 1; ring <= pieces_; ++ring)
        bits |= placeOf(ring) == kRingOn ? bitOf(ring) : 0;
    return bits;
}

void Position::setRings(int rings, std::uint64_t bits) {
    for (int ring = 1; ring <= rings; ++ring)
        put(ring, (bits & bitOf(ring)) != 0 ? kRingOn : kRingOff);
}

} // namespace hanoi
