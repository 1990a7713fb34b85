#pragma once

#include "check/marks.h"

namespace hanoi::check {

// UTF-8 with the mark that Excel needs, and no cell that it would run as a formula.
QByteArray csvOf(const std::vector<Mark>& marks, Language language);
// Replaces the file whole or not at all, and gives the reason if it could not.
[[nodiscard]] Phrase saveCsv(const QString& path, const std::vector<Mark>& marks,
                             Language language);
// Whether the file is marks that were saved earlier, and so no student's work.
bool isMarksCsv(const QString& path);

} // namespace hanoi::check
