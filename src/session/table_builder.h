#pragma once

#include "core/problem.h"
#include "session/worker.h"

namespace hanoi {

// Builds a problem's table of distances off the GUI thread.
class TableBuilder : public Worker {
    Q_OBJECT

public:
    // Cancels the table under way, if there is one.
    void build(const Problem& problem);

signals:
    void built(const hanoi::SolverPtr& solver);
};

} // namespace hanoi
