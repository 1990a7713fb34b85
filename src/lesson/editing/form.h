#pragma once

#include "lesson/fault.h"

#include <QJsonObject>

namespace hanoi::lesson {

// A text that the author can write.
struct Entry {
    Site site;
    Phrase name;
    int longest = 0;
    bool isLiteral = false;
    bool hasLines = false; // It may have line breaks.
};

// The texts that are written together, such as a choice and its reason.
struct Form {
    enum class Kind { Words, Sentence, Question, Choice, Answer, Line, Pane, Page, Lesson };

    Kind kind = Kind::Words;
    Site subject; // The step, choice, line or pane that they belong to.
    std::vector<Entry> entries;
};

// The same site without the ".en" or ".zh" that a fault may have.
Site inEitherLanguage(Site site);
// Nothing unless a text belongs there.
std::optional<Entry> entryAt(const QJsonObject& content, const Site& site);
// For anything that can be tapped. "note" gives the page's own form, and page 0 the lesson's.
Form formAt(const QJsonObject& content, const Site& site);

} // namespace hanoi::lesson
