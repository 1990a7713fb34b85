#pragma once

#include "program/source.h"

namespace hanoi::program {

// What a common message of Python, gcc or the system means. Empty for any other.
// `code` is the line that it points to.
Phrase plainMeaningOf(const QString& message, const QString& code);

} // namespace hanoi::program
