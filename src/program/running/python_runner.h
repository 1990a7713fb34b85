#pragma once

#include "program/running/execution.h"

namespace hanoi::program {

// Runs the program under resources/tracing/hanoilab_trace.py, and reads that script's events.
std::unique_ptr<Runner> pythonRunner(const Source& source);

} // namespace hanoi::program
