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

RingColours RingColours::blackAndWhite() {
    return {.ink = Qt::black,
            .quietInk = Qt::black,
            .ring = QColor(0xd8d8d8),
            .ringInk = Qt::black,
            .steel = QColor(0x909090),
            .wood = QColor(0xe8e8e8),
            .woodInk = Qt::black,
            .band = Qt::white,
            .bandEdge = Qt::black,
            .current = Qt::black,
            .refused = Qt::black,
            .blocking = Qt::black,
            .movable = Qt::black};
}

} // namespace hanoi
