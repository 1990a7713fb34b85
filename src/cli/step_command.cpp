#include "cli/command.h"
#include "cli/output.h"
#include "core/recursion/cursor.h"
#include "text/numbers.h"
#include "text/objections.h"

#include <QJsonObject>

namespace hanoi::cli {
namespace {

int runStep(const Arguments& arguments, Output& output) {
    const auto problem = resolve(arguments.request());
    if (!problem)
        return refuse(arguments, explain(problem.error()));
    Cursor cursor(solve(*problem));
    const QString typed = arguments.operands().last();
    const auto step = readCount(typed);
    if (!step || !cursor.seek(*step))
        return refuse(arguments, badMoveNumber(typed, cursor.recursion()->moves()));

    const Wording wording(problem->variant);
    const auto move = cursor.lastMove();
    const QString position = QString::fromStdString(problem->rules->format(cursor.position()));
    if (arguments.has("json")) {
        QJsonObject result{{"step", decimal(*step)}, {"position", position}};
        result["move"] =
            move ? QString::fromStdString(problem->rules->format(*move)) : QJsonValue();
        if (!wording.board().movesNamePiece)
            result["disc"] = move ? move->piece : QJsonValue();
        output.line(result);
        return 0;
    }
    output.line(move ? Phrase::tr("Move %1: %2").with(decimal(*step), wording.instruction(*move))
                     : Phrase::tr("Move 0: the start"));
    output.line(Phrase::tr("Position: %1").with(position));
    if (wording.board().formsLine) {
        const qsizetype length = std::max<qsizetype>(position.lastIndexOf(u'1') + 1, 1);
        output.line(Phrase::tr("Without trailing zeros: %1").with(position.left(length)));
    }
    return 0;
}

} // namespace

Command stepCommand() {
    return {
        "step", "K", Phrase::tr("show move K and the position after it"), {jsonFlag()}, runStep};
}

} // namespace hanoi::cli
