#include "paint/ring_style.h"

namespace hanoi {

RingColours RingColours::dark() {
    return {.paper = QColor(0x1a202c),
            .ink = QColor(0xeef1f7),
            .quietInk = QColor(0xaab4c8),
            .wood = QColor(0x7d5334),
            .band = QColor(0x232f4b),
            .bandEdge = QColor(0x5673b8),
            .current = QColor(0x7fabff),
            .refused = QColor(0xff8585),
            .blocking = QColor(0xdc9dff),
            .movable = QColor(0x62d892)};
}

} // namespace hanoi
