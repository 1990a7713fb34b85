#include "session/table_builder.h"

namespace hanoi {

void TableBuilder::build(const Problem& problem) {
    start([this, problem](const Progress& progress) -> Finish {
        return [this, solver = problem.makeSolver(progress)] { emit built(solver); };
    });
}

} // namespace hanoi
