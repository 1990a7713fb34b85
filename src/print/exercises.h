#pragma once

#include "print/block.h"
#include "print/export.h"

namespace hanoi {

// One task of a worksheet, to fill in and filled in.
struct Exercise {
    Phrase heading;
    Phrase instructions;
    Blocks blank;
    Blocks solved;
};

Exercise countingExercise(const ExportSubject& subject);
// The others need a solution of at least one move.
Exercise recordingExercise(const ExportSubject& subject);
Exercise treeExercise(const ExportSubject& subject);
Exercise tallyExercise(const ExportSubject& subject);

} // namespace hanoi
