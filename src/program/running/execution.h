#pragma once

#include "core/solver.h"
#include "program/recording.h"
#include "program/source.h"

namespace hanoi::program {

struct Limits {
    int milliseconds = 5000;        // Beside the time that tracing takes.
    int toolMilliseconds = 60'000;  // For the compiler, and for the debugger.
    int traceMilliseconds = 15'000; // After which gdb lets the program run free.
    int megabytes = 1024;
    int outputMegabytes = 8;
    int steps = 5000; // That are traced.
    int depth = 40;   // The same.
};

enum class Ending {
    Ended,
    NotRun,
    Refused, // By the compiler.
    Crashed,
    WantsInput, // More than it was given.
    OutOfMemory,
    Overflow,
    OutOfTime,
    PrintsTooMuch,
    Cancelled,
};

// One run of a program, before anyone has looked at its moves.
struct Execution {
    Ending ending = Ending::Ended;
    Recording recording = {};
    // Where it was refused or crashed, or 0, and what its tool said of that.
    int line = 0;
    QString message = {};
    // How much it had printed each time that it came to the line which first read its input.
    std::vector<qsizetype> readings = {};
    bool metEndOfInput = false;
    qsizetype promptEnd = 0; // How much it had printed when it had first read.
};

// Runs one program, as often as it is asked to.
class Runner {
public:
    virtual ~Runner() = default;
    virtual Execution run(const QString& input, const Limits& limits, const Progress& progress) = 0;
};

} // namespace hanoi::program
