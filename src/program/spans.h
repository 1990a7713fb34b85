#pragma once

#include "program/source.h"

namespace hanoi::program {

// A piece of one line of source that is not plain code.
struct Span {
    enum class Kind { Comment, Text, Number, Keyword };

    Kind kind;
    qsizetype begin;
    qsizetype length;
};

// `open` says what an earlier line has left open, such as a comment, and is 0 for nothing. It is
// changed to what this line leaves.
std::vector<Span> spansOf(const QString& line, Dialect dialect, int& open);

} // namespace hanoi::program
