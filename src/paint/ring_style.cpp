#include "paint/ring_style.h"

namespace hanoi {

RingColours RingColours::of(Scheme scheme) {
    RingColours colours;
    if (scheme == Scheme::Dark) {
        colours = {.woodEdge = QColor(0xc08d55),
                   .band = QColor(0x1d2740),
                   .bandEdge = QColor(0x5673b8),
                   .refused = QColor(0xff8585),
                   .blocking = QColor(0xdc9dff),
                   .movable = QColor(0x62d892)};
    }
    const Palette& palette = paletteOf(scheme);
    colours.paper = palette.page;
    colours.ink = palette.ink;
    colours.quietInk = palette.muted;
    colours.current = palette.accent;
    if (scheme == Scheme::HighContrast)
        colours.woodEdge = colours.bandEdge = palette.ink;
    return colours;
}

QColor RingColours::edgeOf(const QColor& fill) const {
    return fill.darker(paper.lightnessF() < 0.5F ? 138 : 190);
}

} // namespace hanoi
