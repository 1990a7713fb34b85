#pragma once

#include "core/result.h"
#include "text/phrase.h"

namespace hanoi {

inline constexpr int kMostPages = 200;
// A PNG or an SVG holds its pages one under another.
inline constexpr int kMostPagesInOnePicture = 16;

struct ExportError {
    enum class Kind {
        Refused, // The request is past a limit, or the file's name gives no format.
        NotWritten,
        Cancelled,
    };
    Kind kind;
    Phrase message;
};

// The number of pages written. After an error, a file that was already there is as it was.
using Exported = Result<int, ExportError>;

} // namespace hanoi
