#include "models/modes/guide/stretch.h"

#include <bit>

namespace hanoi {
namespace {

int lastRingAmong(std::uint64_t rings) {
    return static_cast<int>(std::bit_width(rings));
}

} // namespace

std::optional<RingStretch> stretchAt(const Track& track, const Count& made) {
    if (made >= track.length())
        return std::nullopt;
    const auto ringsAfter = [&](const Count& moves) {
        return track.positionAt(track.spotAt(moves)).ringBits();
    };
    const std::uint64_t now = ringsAfter(made);
    const std::uint64_t goal = track.goal().ringBits();
    const int last = lastRingAmong(now ^ goal);

    // That ring moves only once more, so halving finds the move among any number.
    Count before = made;
    Count end = track.length();
    while (end - before > 1) {
        const Count middle = (before + end) / 2;
        (lastRingAmong(ringsAfter(middle) ^ goal) < last ? end : before) = middle;
    }
    RingStretch stretch{*track.moveAt(track.spotAt(made + 1)),
                        ringMove(last, track.goal().placeOf(last)), end - made};

    // As in the recursion, each ring waits for the last one before it that is not as it needs.
    for (int ring = last; ring > stretch.coming.lastPiece();
         ring = lastRingAmong((now ^ bitOf(ring - 1)) & bitsUpTo(ring - 1)))
        stretch.unlocks = ring;
    return stretch;
}

} // namespace hanoi
