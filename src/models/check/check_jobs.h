#pragma once

#include "check/marks.h"

#include <QHash>

class QDir;

// The work of Check mode that is done off the GUI thread.
namespace hanoi {

// A buggy program may take fewer discs than it has, or more. Its replay should show its own.
void judgeAtDiagnosedSize(check::Report& report);

// Each mark is named from the folder down. Nothing if it is cancelled.
std::optional<std::vector<check::Mark>>
markFolder(check::Checker& checker, const QDir& folder,
           const QHash<QString, check::Choices>& corrections, const Progress& progress);

} // namespace hanoi
