#pragma once

#include "theme/palette.h"

namespace hanoi {

// A line of a listing as StyledText, with each word for source, spare or target in that role's
// colour.
QString withRoleColours(const QString& line, const Palette& palette);

// The colour of the role that this word names in either language, or else the accent.
QColor colourOfWord(const QString& word, const Palette& palette);

// A call such as "hanoi(3, A, B, C)" as StyledText, with each of these pegs in its role's colour.
QString withPegColours(const QString& signature, const QString& source, const QString& spares,
                       const QString& target, const Palette& palette);

// How wide a line is, in the width of a letter. A Chinese character counts as two.
int columnsOf(const QString& line);

} // namespace hanoi
