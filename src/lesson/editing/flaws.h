#pragma once

#include "lesson/fault.h"

#include <QJsonObject>

namespace hanoi::lesson {

// Something wrong with a draft, for an author who has never seen the file.
struct Flaw {
    enum class Kind {
        Blank,   // Words are yet to be written. The lesson can be given all the same.
        Text,    // She can put it right by typing.
        Thing,   // It can be left out.
        Skipped, // Every page is.
    };

    Kind kind = Kind::Thing;
    Site site; // In the file.
    Site spot; // What stands for it on the screen.
    Phrase words;
};

Flaw flawOf(const QJsonObject& content, const Fault& fault);
// Page by page, with the blanks last. The pages that are skipped have none.
std::vector<Flaw> flawsIn(const QJsonObject& content);

// A text is shortened, and anything else is left out. Repeating this ends in a sound lesson. With
// `keepsPlaces` an empty step or pane stays behind, so that the others keep their numbers.
QJsonObject mended(const QJsonObject& content, const Site& site, bool keepsPlaces = false);

} // namespace hanoi::lesson
