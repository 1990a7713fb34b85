#pragma once

#include <QColor>

namespace hanoi {

enum class Scheme { Light, Dark, HighContrast };

// Every colour of the interface. Any of the inks can be read on any of the grounds.
struct Palette {
    // Grounds.
    QColor page;
    QColor card;
    QColor accentSoft;
    QColor goodSoft;
    QColor warningSoft;
    // Inks. Used as a ground, each takes text in the colour of the card.
    QColor ink;
    QColor muted;
    QColor accent;
    QColor good;
    QColor warning;
    // Drawing.
    QColor line;
    QColor strongLine;
    QColor rod;
    QColor base;
    QColor discInk;
};

// `light`, `dark` or `high-contrast`.
Scheme schemeNamed(const QString& name);
const Palette& paletteOf(Scheme scheme);
// The colour of the size-th of so many sizes of disc. Palette::discInk can be read on all of them.
QColor discColour(int size, int sizes);
// The colour of a line in a plot. The first four are the accent, good, warning and muted inks.
QColor seriesColour(Scheme scheme, int index);

} // namespace hanoi
