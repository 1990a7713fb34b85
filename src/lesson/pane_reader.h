#pragma once

#include "lesson/field.h"
#include "lesson/lesson.h"

namespace hanoi::lesson {

// Fills the page's panes, and returns where its boards begin.
Moment readPanes(const Field& panes, Page& page);

} // namespace hanoi::lesson
