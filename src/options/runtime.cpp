#include "options/runtime.h"

#include <cstdio>

#if defined(__MINGW32__) && defined(__GLIBCXX__)
#include <windows.h>

namespace {

// As a thread ends, the runtime frees its thread-local objects and runs their destructors, in the
// order in which it first had to. Freeing would come first, and Qt's regular expressions have such
// an object (GCC bug 80816).
[[gnu::constructor(101)]] void destroyBeforeFreeing() {
    // Qt calls the library's. A program with a window is linked to another of the same name.
    using Register = int (*)(void (*)(void*), void*, void*);
    const HMODULE library = GetModuleHandleW(L"libstdc++-6.dll");
    if (const auto found = reinterpret_cast<void*>(GetProcAddress(library, "__cxa_thread_atexit")))
        reinterpret_cast<Register>(found)([](void*) {}, nullptr, nullptr);
}

} // namespace

// Unloading the runtime waits for ever for a lock, if Windows has cut off a thread that was ending.
int hanoi::leaveWith(int status) {
    std::fflush(nullptr);
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
    return status;
}

#else

int hanoi::leaveWith(int status) {
    return status;
}

#endif
