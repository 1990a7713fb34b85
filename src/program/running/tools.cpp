#include "program/running/tools.h"

#include "text/numbers.h"

#include <QStandardPaths>

namespace hanoi::program {
namespace {

QString commandOf(Tool tool) {
    return std::array{"python3", "gcc", "g++", "gdb"}.at(qToUnderlying(tool));
}

} // namespace

QString pathOf(Tool tool) {
    return QStandardPaths::findExecutable(commandOf(tool));
}

Phrase whatToInstall(Dialect dialect) {
    const std::vector<Tool> needed =
        dialect == Dialect::Python
            ? std::vector{Tool::Python}
            : std::vector{dialect == Dialect::C ? Tool::Gcc : Tool::Gxx, Tool::Gdb};
    QStringList missing;
    for (const Tool tool : needed) {
        if (pathOf(tool).isEmpty())
            missing.append(commandOf(tool));
    }
    if (missing.isEmpty())
        return {};
    return Phrase::
        tr("To run a %1 program, this computer needs %2. On Debian or Ubuntu: sudo apt install %3")
            .with(nameOf(dialect), listOf({missing.begin(), missing.end()}), missing.join(u' '));
}

} // namespace hanoi::program
