#pragma once

#include <QUrl>

namespace hanoi {

// For a file dialog to suggest, since not every dialog asks before it replaces a file.
QUrl freeFileName(const QString& folder, const QString& stem, const QString& suffix);

} // namespace hanoi
