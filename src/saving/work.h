#pragma once

#include "saving/saved_attempt.h"
#include "text/phrase.h"

#include <QJsonObject>

namespace hanoi {

// Something that the user has typed or played, in the form in which its mode can take it up again.
struct Work {
    QString mode;
    Phrase summary;
    QJsonObject content;
    // The next start offers it back, if it is still in hand when the window ends.
    bool unfinished = true;
    Phrase whyNotStorable = {};

    bool operator==(const Work&) const = default;
};

// An attempt as the work of Play. One that was solved is kept at its end, wherever it was left.
Work workOf(SavedAttempt attempt);
// For content that its mode cannot make sense of.
Phrase damagedWork();

} // namespace hanoi
