#pragma once

#include "program/running/gdb.h"

namespace hanoi::program {

// Runs the compiled `program` of the scratch folder, with a breakpoint on each line of this file.
Execution traceUnderGdb(Gdb& gdb, const QString& sourceFile, const Scratch& scratch,
                        const Limits& limits, const Progress& progress);

} // namespace hanoi::program
