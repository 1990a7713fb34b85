#pragma once

#include "lesson/lesson.h"

#include <QMap>
#include <QSet>

namespace hanoi::lesson {

// Counted from 0.
struct Place {
    int page = 0;
    int beat = 0;

    bool operator==(const Place&) const = default;
};

// The numbers that a class has given or played, by their names.
using ClassNumbers = QMap<QString, Count>;

// All that is kept of a lesson between one class and the next.
struct Bookmark {
    Place place = {};
    QString pageId = {};      // Empty if it was saved before pages had ids.
    QStringList skipped = {}; // The ids of the pages that are switched off.
    ClassNumbers numbers = {};
    int editedPage = 0; // The page at which the editor stands open, counted from 1, or 0.

    // The same page in the lesson as it now is, or the nearest that it has.
    Place placeIn(const Lesson& lesson) const;
    bool operator==(const Bookmark&) const = default;
};

// Where each lesson was left. A lesson is named by its built-in id or by its file's whole path.
// Each has a file of its own, so two windows cannot undo each other's writing.
class Places {
public:
    // Without a folder the places last only as long as this object. A file is complained of only
    // once.
    Places(QString folder, bool readOnly, std::function<void(const Phrase&)> complain = {});

    Bookmark of(const QString& lesson);
    void keep(const QString& lesson, const Bookmark& mark);
    void forget(const QString& lesson);
    // The lesson files that have a place and are still there, the latest first. Any thread may ask.
    QStringList files() const;

private:
    QString fileOf(const QString& lesson) const;
    // Nothing if the file is there but cannot be used.
    std::optional<Bookmark> read(const QString& file);
    void report(const QString& file, const Phrase& fault);

    QString folder_;
    bool readOnly_;
    std::function<void(const Phrase&)> complain_;
    std::map<QString, Bookmark> unsaved_;
    QSet<QString> reported_;
};

} // namespace hanoi::lesson
