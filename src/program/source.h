#pragma once

#include "core/result.h"
#include "text/phrase.h"

#include <QStringList>

namespace hanoi::program {

inline constexpr int kMostSourceLetters = 100'000;

enum class Dialect { Python, C, Cpp };
inline constexpr std::array kDialects{Dialect::Python, Dialect::C, Dialect::Cpp};

// A student's program.
struct Source {
    QString text;
    Dialect dialect = Dialect::Python;
    QString folder = {}; // Where its own headers and modules are, if it came from a file.
};

// "C++"
QString nameOf(Dialect dialect);
// `py`, `c` or `cpp`.
QString suffixOf(Dialect dialect);
std::optional<Dialect> dialectOfFile(const QString& path);
// For text that has no file's name to tell it.
Dialect dialectOfText(const QString& text);

Phrase sourceTooLong();
// The text of a file, with \n between its lines.
Result<Source, Phrase> readSource(const QString& path);

} // namespace hanoi::program
