#pragma once

#include "lesson/lesson.h"
#include "print/handout.h"

namespace hanoi {

// The whole lesson for the teacher's desk: its words, pictures, answers and notes.
Handout handoutOf(const lesson::Lesson& lesson);

} // namespace hanoi
