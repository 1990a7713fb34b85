#pragma once

#include "options/arguments.h"

namespace hanoi::cli {

class Output;

struct Command {
    QString name;
    QString operands; // As the help shows them; empty if it takes none.
    Phrase summary;
    Flags flags; // Beside the common ones.
    int (*run)(const Arguments&, Output&);
    bool takesBothLanguages = false;
};

Flag jsonFlag();

Command countCommand();
Command solveCommand();
Command stepCommand();
Command hintCommand();
Command checkCommand();
Command exportCommand();
Command lessonCommand();
Command traceCommand();

} // namespace hanoi::cli
