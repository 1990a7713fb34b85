#pragma once

#include <QByteArray>
#include <optional>

namespace hanoi {

// From UTF-8, UTF-16 or UTF-32, with or without a mark, or GB18030. Nothing if it is none of them.
std::optional<QByteArray> toUtf8(QByteArray bytes);
// Whether it has more control characters than any text would.
bool looksBinary(const QByteArray& bytes);

} // namespace hanoi
