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
    QColor spareSoft;
    // Inks. Used as a ground, each takes text in the colour of the card.
    QColor ink;
    QColor muted;
    QColor accent;
    QColor good;
    QColor warning;
    // The roles of the pegs. The target is `good`.
    QColor source;
    QColor spare;
    // Drawing.
    QColor line;       // Only ever an ornament: a grid, or the shade under a card.
    QColor strongLine; // For a line that means something. It reaches 3:1 on every ground.
    QColor outline;    // Round a card or a button. It is clear unless they match the page.
    QColor discInk;
};

// `light`, `dark` or `high-contrast`.
Scheme schemeNamed(const QString& name);
const Palette& paletteOf(Scheme scheme);
// The one colour of this size of disc, or of this ring. Palette::discInk can be read on all of
// them.
QColor discColour(int size);
// The colour of a line in a plot. The first four are the accent, good, warning and muted inks.
QColor seriesColour(Scheme scheme, int index);

} // namespace hanoi
