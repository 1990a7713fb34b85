#pragma once

#include <QStringList>
#include <filesystem>

namespace hanoi {

// Qt can neither list nor open a file whose name is not UTF-8, and the standard library can. These
// two go between its paths and the names of text/outside_text.h, and lose nothing.
std::filesystem::path systemPath(const QString& path);
QString nameOfPath(const std::filesystem::path& path);
bool qtCanOpen(const QString& path);

QString pathInside(const QString& folder, const QString& name);
// By whatever names or links. False if either is not there.
bool isSameFile(const QString& one, const QString& other);

// Windows leaves * and ? to the program. A pattern that matches nothing stays as it is.
QStringList withWildcardsExpanded(const QStringList& paths);

// For people, with any part that is in GB18030 decoded. It may no longer find the file.
QString readableName(const QString& path);
// The same on one line, with its control characters spelled out.
QString shownName(const QString& path);

} // namespace hanoi
