#pragma once

#include "theme/palette.h"

#include <QColor>

#include <cstdint>

namespace hanoi {

// Each mask holds bitOf(ring) for the rings that it marks.
struct RingMarks {
    std::uint64_t responsible = 0; // The current call's rings: a framed band behind them.
    std::uint64_t current = 0;     // Moving, just moved or hinted: a halo, and a rim on the number.
    std::uint64_t refused = 0;     // The number in a square, with a cross.
    std::uint64_t blocking = 0;    // The number in a square, with a padlock.
    std::uint64_t movable = 0;     // An arrow that points the way the ring can go.
    bool numbers = true;
    bool bits = false;
};

// The defaults suit white paper. Edges and highlights of the metal are derived from these.
struct RingColours {
    QColor paper{0xffffff}; // What lies behind the board; also the ink on a badge.
    QColor ink{0x1b2333};
    QColor quietInk{0x566178};
    QColor (*ring)(int ring) = discColour;
    QColor ringInk{0x141a28}; // The number on a ring's colour.
    QColor steel{0xb4bdcc};
    QColor woodTop{0xe3b97f};
    QColor wood{0x9a6532};
    QColor woodEdge{0x5e3a17};
    QColor band{0xeef3ff};
    QColor bandEdge{0x6684d6};
    QColor current{0x1f56e0};
    QColor refused{0xcf2130};
    QColor blocking{0x9227c4};
    QColor movable{0x13803f};

    static RingColours of(Scheme scheme);
    // The outline of a ring or of steel, which stands out from the paper by 3:1.
    QColor edgeOf(const QColor& fill) const;
};

} // namespace hanoi
