#pragma once

#include "lesson/lesson.h"

namespace hanoi::lesson {

inline constexpr auto kOwnFolder = "my-lessons"; // In the data folder.
inline constexpr auto kLessonSuffix = ".lesson";
bool isNamedAsLesson(const QString& path);

// A lesson as a list of lessons shows it.
struct Synopsis {
    QString name; // A built-in id, or a file's whole path.
    Phrase title;
    QString cover;
    std::optional<Lesson> outline; // Empty if it has a fault.
};

Synopsis synopsisOf(const QString& name);

// The folder of the lessons that the teacher has made on this computer.
class OwnLessons {
public:
    // Without a folder it has none, and writes nothing.
    OwnLessons(const QString& folder, bool readOnly);

    bool isKept() const { return !folder_.isEmpty() && !readOnly_; }
    bool holds(const QString& path) const;
    // Whether the editor changes this one where it is. Any other is copied first.
    bool isEditedInPlace(const QString& name) const;
    // The files that were used, in their order, and then the rest of the folder. Of those from
    // elsewhere only the first few are listed.
    std::vector<Synopsis> list(const QStringList& used) const;
    // The path of the copy with this number, whether or not there is one.
    QString pathOfCopy(const QString& stem, int number) const;
    // The file that a window locks while it edits this lesson.
    QString lockOf(const QString& path) const;
    // Returns why not, or nothing.
    Phrase makeFolder() const;
    // Moves it into the folder `removed`, and returns where it now is, or nothing if that fails.
    QString remove(const QString& path) const;

private:
    QString folder_;
    bool readOnly_;
};

} // namespace hanoi::lesson
