#pragma once

#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

namespace hanoi {

// While it lives, the standard streams reach the prompt that started the program.
class Console {
public:
    Console();
    ~Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

private:
    [[maybe_unused]] bool isBorrowed_ = false;
};

// Writes UTF-8 and flushes it. A Windows console is given UTF-16 instead, so that its code page,
// which outlives the program, need not be changed. False on a failure, with errno set.
bool writeText(std::FILE* stream, std::string_view text);

// Whether a write that set errno to `error` failed because its reader has gone.
bool isClosedPipe(int error);

// On Windows, argv has already lost whatever the system's code page cannot spell.
std::vector<std::string> argumentsInUtf8(int argc, char** argv);

} // namespace hanoi
