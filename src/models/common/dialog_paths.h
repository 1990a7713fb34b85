#pragma once

#include "text/phrase.h"

#include <QUrl>

namespace hanoi {

// For a file dialog to suggest: a name that no file has yet.
QUrl freeFileName(const QString& folder, const QString& stem, const QString& suffix);
// The file that a dialog chose to save to, with its suffix. Empty if it chose none.
QString pathToSave(const QUrl& chosen, const QString& suffix);
Phrase noFileChosen();

} // namespace hanoi
