#pragma once

#include <array>

namespace hanoi::program {

// All is made ready beforehand, since nothing may be allocated between fork and exec.
struct Launch {
    char* const* arguments;
    char* const* environment;
    const char* folder;
    std::array<int, 4> descriptors; // That become 0 to 3. They are all higher, or -1.
    int megabytes;
};

// For a process that has just been forked on Unix. It starts the program under its limits and stays
// as its parent. When the program ends, or SIGTERM comes, or Hanoi Lab dies, it kills all that the
// program has started, and exits with 0 only if the program did.
[[noreturn]] void becomeWarden(const Launch& launch);

} // namespace hanoi::program
