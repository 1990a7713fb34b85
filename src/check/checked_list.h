#pragma once

#include "check/walkthrough.h"

namespace hanoi::check {

// A report with all that takes a pass over the whole text, so that the GUI thread makes none.
struct CheckedList {
    CheckedList(QString title, Report checked);
    CheckedList(const CheckedList&) = delete;
    CheckedList& operator=(const CheckedList&) = delete;

    // The run that a line lies in or leads up to, or else the last.
    std::size_t runAt(int line) const;

    QString name;
    Report report;
    std::vector<Walkthrough> runs;
    std::vector<std::vector<int>> skipped; // For each run.
};

using CheckedListPtr = std::shared_ptr<const CheckedList>;

} // namespace hanoi::check
