#pragma once

#include "lesson/pane_reader.h"

namespace hanoi::lesson {

// The fields by which a step does something to the boards.
const QStringList& boardActions();

// Adds the beats and the questions of the steps to a page that has its panes and its first beat.
void readSteps(const Field& steps, Page& page, const PanesRead& panes);

} // namespace hanoi::lesson
