#pragma once

#include "lesson/lesson.h"

#include <QStringList>

namespace hanoi::lesson {

inline constexpr int kFormatVersion = 1;

// The lesson, or its first mistake with the page and field, or the line, where it is.
Result<Lesson, Phrase> readLesson(const QByteArray& bytes);
Result<Lesson, Phrase> loadLesson(const QString& path);

// The lessons that come with the program, in the order in which they are taught.
const QStringList& builtInIds();
QString builtInPath(const QString& id);

} // namespace hanoi::lesson
