#pragma once

#include "saving/saved_attempt.h"
#include "text/phrase.h"

#include <QByteArray>
#include <QJsonObject>

namespace hanoi {

// The `.hanoi` file: see docs/saved-work.md.
inline constexpr int kAttemptVersion = 1;
inline constexpr int kMostAttemptMegabytes = 2;
inline constexpr int kMostSavedMoves = 50'000;
inline constexpr int kLongestName = 100;

// Refuses an attempt of more moves than could be read back.
Result<QByteArray, Phrase> encodeAttempt(const SavedAttempt& attempt);
// Makes every move by the rules, so an attempt that it gives is a legal one.
Result<SavedAttempt, Phrase> decodeAttempt(const QByteArray& bytes);

// The same as JSON, for kept work to hold.
Result<QJsonObject, Phrase> jsonOf(const SavedAttempt& attempt);
Result<SavedAttempt, Phrase> attemptIn(const QJsonObject& file);
// A problem alone, under the keys that an attempt gives it.
QJsonObject jsonOf(const Problem& problem);
Result<Problem, Phrase> problemIn(const QJsonObject& object);

// Whether these bytes say that they are an attempt, sound or not.
bool claimsToBeAttempt(const QByteArray& bytes);

} // namespace hanoi
