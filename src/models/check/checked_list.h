#pragma once

#include "check/walkthrough.h"

namespace hanoi {

// A report with all that takes a pass over the whole text, so that the GUI thread makes none.
struct CheckedList {
    CheckedList(QString title, check::Report checked);
    CheckedList(const CheckedList&) = delete;
    CheckedList& operator=(const CheckedList&) = delete;

    // The run that a line lies in or leads up to, or else the last.
    std::size_t runAt(int line) const;

    QString name;
    check::Report report;
    std::vector<check::Walkthrough> runs;
    std::vector<std::vector<int>> skipped; // For each run.
};

using CheckedListPtr = std::shared_ptr<const CheckedList>;

} // namespace hanoi
