#pragma once

#include "text/phrase.h"

namespace hanoi {

// It has English and Chinese of its own, and no %1 is left unfilled in either.
inline bool isCompleteInBoth(const Phrase& phrase) {
    const auto hasHan = [](const QString& text) {
        return std::ranges::any_of(text, [](QChar c) { return c.script() == QChar::Script_Han; });
    };
    const QString& english = phrase.brief(Language::English);
    const QString& chinese = phrase.brief(Language::Chinese);
    return !english.isEmpty() && !hasHan(english) && hasHan(chinese) &&
           !(english + chinese).contains(u'%');
}

} // namespace hanoi
