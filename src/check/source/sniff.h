#pragma once

#include "check/source/source_text.h"

namespace hanoi::check {

// What a file seems to be, by its first bytes, if that is not plain text.
std::optional<Phrase> sniffFormat(const QByteArray& bytes);
// What a text seems to be, if that is no program's output.
std::optional<Phrase> sniffText(const SourceText& text);

} // namespace hanoi::check
