#pragma once

#include <string>
#include <vector>

namespace hanoi {

// While it lives, the standard streams carry UTF-8. Only Windows needs telling.
class Console {
public:
    Console();
    ~Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

private:
    // Zero if there is nothing to restore.
    [[maybe_unused]] unsigned formerCodePage_ = 0;
};

// Whether a write that set errno to `error` failed because its reader has gone.
bool isClosedPipe(int error);

// On Windows, argv has already lost whatever the system's code page cannot spell.
std::vector<std::string> argumentsInUtf8(int argc, char** argv);

} // namespace hanoi
