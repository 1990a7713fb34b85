#pragma once

#include "check/marks.h"

#include <QMap>

class QDir;

namespace hanoi::check {

// How the teacher wants single files read, by their names from the class's folder down.
using Corrections = QMap<QString, Choices>;

// Each mark is named from the folder down. Nothing if it is cancelled.
std::optional<std::vector<Mark>> markFolder(Checker& checker, const QDir& folder,
                                            const Corrections& corrections,
                                            const Progress& progress);
// Never replaces a file that was marked. Returns why it is not saved, or nothing.
[[nodiscard]] Phrase saveCsvOfClass(const QString& path, const QDir& folder,
                                    const std::vector<Mark>& marks, Language language);

} // namespace hanoi::check
