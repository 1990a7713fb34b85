#include "app/resident.h"

#include <QCoreApplication>
#include <QFile>
#include <cstdio>

#if defined(Q_OS_WIN)
#include <qt_windows.h>
#elif defined(Q_OS_LINUX)
#include <sys/mman.h>
#endif

namespace hanoi {

#if defined(Q_OS_WIN)

void readProgramIntoMemory() {
    // A drive that has gone is then an error for a notice, and no box of the system's.
    SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS);
    // Windows lets a program lock no more than its least working set.
    constexpr SIZE_T kLeast = SIZE_T{256} << 20;
    SetProcessWorkingSetSize(GetCurrentProcess(), kLeast, 4 * kLeast);
    MEMORY_BASIC_INFORMATION region{};
    for (const char* at = nullptr; VirtualQuery(at, &region, sizeof region) != 0;
         at = static_cast<const char*>(region.BaseAddress) + region.RegionSize) {
        std::wstring file(MAX_PATH, L'\0');
        if (region.Type != MEM_IMAGE || region.State != MEM_COMMIT)
            continue;
        file.resize(
            GetModuleFileNameW(static_cast<HMODULE>(region.AllocationBase), file.data(), MAX_PATH));
        if (QString::fromStdWString(file)
                .replace(u'\\', u'/')
                .startsWith(QCoreApplication::applicationDirPath(), Qt::CaseInsensitive))
            VirtualLock(region.BaseAddress, region.RegionSize);
    }
}

#elif defined(Q_OS_LINUX)

void readProgramIntoMemory() {
    constexpr int kPopulateRead = 22; // MADV_POPULATE_READ, which older headers lack.
    QFile maps("/proc/self/maps");
    if (!maps.open(QIODevice::ReadOnly))
        return;
    for (const QByteArray& line : maps.readAll().split('\n')) {
        char* start = nullptr;
        char* end = nullptr;
        if (line.contains(" /") &&
            std::sscanf(line.constData(), "%p-%p", reinterpret_cast<void**>(&start),
                        reinterpret_cast<void**>(&end)) == 2)
            madvise(start, end - start, kPopulateRead);
    }
}

#else

void readProgramIntoMemory() {}

#endif

} // namespace hanoi
