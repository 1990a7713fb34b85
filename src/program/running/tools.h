#pragma once

#include "program/source.h"

namespace hanoi::program {

enum class Tool { Python, Gcc, Gxx, Gdb };

// Empty if it is not installed.
QString pathOf(Tool tool);
// What to install before such a program can be run. Empty if all is there.
Phrase whatToInstall(Dialect dialect);

} // namespace hanoi::program
