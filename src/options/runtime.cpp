#include "options/runtime.h"

#include <cstdio>

#if defined(__MINGW32__) && defined(__GLIBCXX__)
#include <cxxabi.h>
#include <windows.h>

namespace {

// As a thread ends, the runtime frees its thread-local objects and runs their destructors, in the
// order in which it first had to. Freeing would come first, and Qt's regular expressions have such
// an object (GCC bug 80816).
[[gnu::constructor(101)]] void destroyBeforeFreeing() {
    abi::__cxa_thread_atexit([](void*) {}, nullptr, nullptr);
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
