#include "core/board_kind.h"

#include "core/rules/tower_rules.h"

#include <charconv>

namespace hanoi {

const BoardKind& towerBoard() {
    static const BoardKind kind{
        .id = BoardKind::Id::Towers,
        .hasPegs = true,
        .moveTime = 1000,
        .slowMoveTime = 1000,
        .sizePresets = {2, 3, 4, 5, 6, 8, 10, 64},
        .usualEnds = [](int places) { return std::pair(0, places - 1); },
        .placeId = [](int place) { return std::string(1, pegLetter(place)); },
        .moveIn =
            [](const std::string& word) {
                return Move{0, word.front() - 'A', word.back() - 'A'};
            },
    };
    return kind;
}

const BoardKind& ringBoard() {
    static const BoardKind kind{
        .id = BoardKind::Id::Rings,
        .movesNamePiece = true,
        .formsLine = true,
        .hasGuide = true,
        // A ring's move has three motions to follow where a disc's has one.
        .moveTime = 1800,
        .slowMoveTime = 6000,
        .sizePresets = {3, 4, 5, 7, 9, 12, 20, 64},
        .usualEnds = [](int) { return std::pair(kRingOn, kRingOff); },
        .placeId = [](int place) { return std::string(place == kRingOn ? "on" : "off"); },
        .moveIn =
            [](const std::string& word) {
                std::uint16_t ring = 0;
                std::from_chars(word.data() + 1, word.data() + word.size(), ring);
                return ringMove(ring, word.front() == '+' ? kRingOn : kRingOff,
                                word.find('&') != std::string::npos);
            },
    };
    return kind;
}

} // namespace hanoi
