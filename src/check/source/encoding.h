#pragma once

#include <QByteArray>
#include <optional>

namespace hanoi::check {

// From UTF-8, UTF-16 or UTF-32, with or without a mark, or GB18030. Nothing if it is none of them.
std::optional<QByteArray> toUtf8(QByteArray bytes);

} // namespace hanoi::check
