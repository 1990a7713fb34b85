#pragma once

#include "lesson/field.h"
#include "lesson/lesson.h"

namespace hanoi::lesson {

struct PanesRead {
    Moment start; // Where the boards begin.
    // After a fault in a pane, the steps cannot be checked against what it would have had.
    bool boardsAreKnown = true;
    bool hiddenAreKnown = true;
};

// Whether a pane of this type only shows another side of the page's first board.
bool isViewOfBoard(const QString& type);

// Fills the page's panes.
PanesRead readPanes(const Field& panes, Page& page);

} // namespace hanoi::lesson
