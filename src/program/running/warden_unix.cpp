#include "program/running/warden.h"

#include <QtGlobal>

#ifdef Q_OS_UNIX
#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace hanoi::program {
namespace {

constexpr rlim_t kMegabyte = rlim_t{1} << 20;

void lowerLimit(int resource, rlim_t most) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = limit.rlim_max = std::min(limit.rlim_max, most);
    setrlimit(resource, &limit);
}

void closeDescriptorsFrom(int first) {
    constexpr int kMostDescriptors = 1024;
    for (int descriptor = first; descriptor < kMostDescriptors; ++descriptor)
        close(descriptor);
}

// Linux hands every orphan to the warden, whatever group or session it has fled to.
bool killChildren() {
    std::array<char, 4096> list{};
    const int file = open("/proc/thread-self/children", O_RDONLY);
    const ssize_t length = file < 0 ? 0 : read(file, list.data(), list.size());
    close(file);
    pid_t child = 0;
    for (ssize_t at = 0; at < length; ++at) {
        if (list[at] != ' ') {
            child = 10 * child + (list[at] - '0');
        } else if (child > 1) {
            kill(-child, SIGKILL);
            kill(std::exchange(child, 0), SIGKILL);
        }
    }
    return length > 0;
}

[[noreturn]] void becomeProgram(const Launch& launch) {
    setpgid(0, 0);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    lowerLimit(RLIMIT_DATA, launch.megabytes * kMegabyte);
    lowerLimit(RLIMIT_STACK, 8 * kMegabyte);
    lowerLimit(RLIMIT_FSIZE, 256 * kMegabyte);
    lowerLimit(RLIMIT_CORE, 0);
    if (chdir(launch.folder) == 0)
        execve(launch.arguments[0], launch.arguments, launch.environment);
    _exit(1);
}

} // namespace

void becomeWarden(const Launch& launch) {
    sigset_t awaited;
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGTERM);
    sigaddset(&awaited, SIGCHLD);
    setsid();
#ifdef Q_OS_LINUX
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
    for (int number = 0; number < std::ssize(launch.descriptors); ++number) {
        if (dup2(launch.descriptors[number], number) < 0)
            close(number);
    }
    closeDescriptorsFrom(static_cast<int>(launch.descriptors.size()));
    // A second fork would copy the window's page tables again, and the child makes only system
    // calls.
    const pid_t child = vfork(); // NOLINT(clang-analyzer-security.insecureAPI.vfork)
    if (child == 0)
        becomeProgram(launch); // NOLINT(clang-analyzer-unix.Vfork)
    if (child < 0)
        _exit(1);
    closeDescriptorsFrom(0);
    int status = -1;
    int signal = 0;
    while (sigwait(&awaited, &signal) == 0 && signal == SIGCHLD &&
           waitpid(child, &status, WNOHANG) != child) {}
    kill(-child, SIGKILL);
    while (killChildren() && wait(nullptr) > 0) {}
    _exit(status == 0 ? 0 : 1);
}

} // namespace hanoi::program
#endif
