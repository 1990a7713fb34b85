#include "cli/command.h"
#include "cli/output.h"
#include "text/numbers.h"
#include "text/objections.h"

#include <QJsonObject>

namespace hanoi::cli {
namespace {

QString statusOf(Standing standing) {
    if (standing == Standing::Minimum)
        return "minimum";
    return standing == Standing::BestKnown ? "best-known" : "longer";
}

int runCount(const Arguments& arguments, Output& output) {
    const auto tally = count(arguments.request());
    if (!tally)
        return refuse(arguments, explain(tally.error()));
    if (arguments.has("json"))
        output.line({{"moves", decimal(tally->moves)}, {"status", statusOf(tally->standing)}});
    else
        output.line(plainly(*tally));
    return 0;
}

} // namespace

Command countCommand() {
    return {"count",
            {},
            Phrase::tr("count the method's moves; -n goes up to 10,000 between whole towers"),
            {jsonFlag()},
            runCount};
}

} // namespace hanoi::cli
