#pragma once

#include "check/reading/token.h"

#include <QHash>
#include <QString>

namespace hanoi::check {

using Lexicon = QHash<QString, Kind>;

// The words that mean something in a move list, in lower case.
const Lexicon& towerLexicon();
const Lexicon& ringLexicon();

} // namespace hanoi::check
