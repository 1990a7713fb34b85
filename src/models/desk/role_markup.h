#pragma once

#include "text/wording.h"
#include "theme/palette.h"

namespace hanoi {

// A line of a listing as StyledText, with each word for source, spare or target in that role's
// colour.
QString withRoleColours(const QString& line, const Palette& palette);

// The colour of the role that this word names in either language, or else the accent.
QColor colourOfWord(const QString& word, const Palette& palette);

QString inColour(const QString& text, const QColor& colour);
// The colour of a parameter: its role's, if it names one, or else that of plain text.
QColor colourOfParameter(const QString& name, const Palette& palette);
// A text about a call as StyledText, with each peg's name in the colour of its role there.
QString withPegColours(const QString& text, const Wording& wording, const Call& call,
                       const Palette& palette);

// How wide a line is, in the width of a letter. A Chinese character counts as two.
int columnsOf(const QString& line);

} // namespace hanoi
