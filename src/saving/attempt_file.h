#pragma once

#include "saving/attempt_format.h"

namespace hanoi {

inline constexpr QLatin1String kAttemptSuffix(".hanoi", 6);

Result<SavedAttempt, Phrase> loadAttempt(const QString& path);
// Replaces only an attempt that this version can read. Returns why not, or nothing.
[[nodiscard]] Phrase saveAttempt(const QString& path, const SavedAttempt& attempt);

} // namespace hanoi
