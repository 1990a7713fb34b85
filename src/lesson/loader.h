#pragma once

#include "lesson/lesson.h"

#include <QStringList>

namespace hanoi::lesson {

inline constexpr int kFormatVersion = 1;

// An outline is much quicker to read. Its pages have titles and lengths, but nothing to show.
enum class Depth { Outline, Whole };

// The lesson, or its first mistake with the page and field, or the line, where it is.
Result<Lesson, Phrase> readLesson(const QByteArray& bytes, Depth depth = Depth::Whole);
Result<Lesson, Phrase> loadLesson(const QString& path, Depth depth = Depth::Whole);

// The lessons that come with the program, in the order in which they are taught.
const QStringList& builtInIds();
QString builtInPath(const QString& id);

} // namespace hanoi::lesson
