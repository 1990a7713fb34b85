#include "cli/command.h"
#include "cli/output.h"
#include "core/recursion/cursor.h"
#include "text/numbers.h"
#include "text/objections.h"

#include <QJsonArray>
#include <QJsonObject>

namespace hanoi::cli {
namespace {

struct Hint {
    Count distance;
    bool exact = true;
    std::vector<Move> moves;
};

Hint hintFor(const Problem& problem) {
    if (const SolverPtr solver = problem.makeSolver())
        return {solver->distance(problem.start), true, solver->bestMoves(problem.start)};
    const Cursor way(solve(problem.byBestMethod()));
    const auto first = way.nextMove();
    return first ? Hint{way.recursion()->moves(), false, {*first}} : Hint{};
}

int runHint(const Arguments& arguments, Output& output) {
    const auto problem = resolve(arguments.request());
    if (!problem)
        return refuse(arguments, explain(problem.error()));
    const Hint hint = hintFor(*problem);
    if (arguments.has("json")) {
        QJsonArray moves;
        for (const Move move : hint.moves)
            moves.append(QString::fromStdString(problem->rules->format(move)));
        output.line(
            {{"distance", decimal(hint.distance)}, {"exact", hint.exact}, {"moves", moves}});
        return 0;
    }
    output.line((hint.exact ? Phrase::tr("Distance to the goal: %1")
                            : Phrase::tr("Distance to the goal: at most %1"))
                    .with(decimal(hint.distance)));
    for (const Move move : hint.moves) {
        output.line(
            (hint.exact ? Phrase::tr("A best move: %1") : Phrase::tr("The method's move: %1"))
                .with(Wording(problem->variant).instruction(move)));
    }
    return 0;
}

} // namespace

Command hintCommand() {
    return {"hint",
            {},
            Phrase::tr("show the distance to the goal and every best move"),
            {jsonFlag()},
            runHint};
}

} // namespace hanoi::cli
