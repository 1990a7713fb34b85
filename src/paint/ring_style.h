#pragma once

#include <QColor>

#include <cstdint>

namespace hanoi {

// Each mask holds bitOf(ring) for the rings that it marks.
struct RingMarks {
    std::uint64_t responsible = 0; // The current call's rings: a framed band behind them.
    std::uint64_t current = 0;     // Moving, just moved or hinted: the number in a disc.
    std::uint64_t refused = 0;     // The number in a square, with a cross.
    std::uint64_t blocking = 0;    // The number in a square, with a padlock.
    std::uint64_t movable = 0;     // An arrow that points the way the ring can go.
    bool numbers = true;
    bool bits = false;
};

// The defaults suit a white card. Edges and highlights of the metal are derived from these.
struct RingColours {
    QColor paper{0xffffff}; // What lies behind the board; also the ink on a mark.
    QColor ink{0x1b2333};
    QColor quietInk{0x566178};
    QColor ring{0xe6ad32};
    QColor ringInk{0x1b2333}; // The number on a bead.
    QColor steel{0xa3afc2};
    QColor wood{0x6b4429};
    QColor woodInk{0xfff8ec}; // The numbers on the plate.
    QColor band{0xeef3ff};
    QColor bandEdge{0x9db4ee};
    QColor current{0x1f56e0};
    QColor refused{0xcf2130};
    QColor blocking{0x9227c4};
    QColor movable{0x13803f};

    static RingColours dark();
};

} // namespace hanoi
