#pragma once

#include "text/phrase.h"

namespace hanoi {

// The folder hanoilab-data beside the program. If it is there, it takes all that would be stored on
// the computer. Otherwise this is empty.
QString carriedFolder();
// Where to suggest that a user save her own files.
QString documentsFolder();
// Makes it with its parents, and returns why not, or nothing. It never makes hanoilab-data itself,
// which after a stick is pulled out would land on the computer.
[[nodiscard]] Phrase makeFolder(const QString& path);
Phrase unwritableFolder(const QString& path);

} // namespace hanoi
