#pragma once

#include "core/result.h"
#include "text/phrase.h"

namespace hanoi::lesson {

// Works out the expressions of one lesson exactly. Their length, their values and their number are
// all limited, so that no file can make it work for long.
class Figures {
public:
    Result<Count, Phrase> evaluate(const QString& expression);
    // Replaces each {expression} and {expression:form} in the text.
    Result<QString, Phrase> fill(const QString& text, Language language);

private:
    Result<QString, Phrase> figure(const QString& source, Language language);

    int calls_ = 0;
    int figures_ = 0;
};

} // namespace hanoi::lesson
