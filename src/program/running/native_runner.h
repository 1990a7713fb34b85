#pragma once

#include "program/running/execution.h"

namespace hanoi::program {

// Compiles C or C++ at its first run. A run with steps to trace goes under gdb.
std::unique_ptr<Runner> nativeRunner(const Source& source);

} // namespace hanoi::program
