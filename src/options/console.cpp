#include "options/console.h"

#include <cerrno>
#include <csignal>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
// After windows.h, which it needs.
#include <shellapi.h>
#endif

namespace hanoi {

#ifdef _WIN32
namespace {

bool isRedirected(DWORD stream) {
    const DWORD type = GetFileType(GetStdHandle(stream));
    return type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE;
}

// A program with a window has no console, and borrows that of the prompt which started it.
bool borrowConsole() {
    const bool keepsOutput = isRedirected(STD_OUTPUT_HANDLE);
    const bool keepsErrors = isRedirected(STD_ERROR_HANDLE);
    if (!AttachConsole(ATTACH_PARENT_PROCESS))
        return false;
    // For reading too, or Windows would not say that they are a console.
    std::FILE* reopened = nullptr;
    if (!keepsOutput)
        freopen_s(&reopened, "CONOUT$", "w+", stdout);
    if (!keepsErrors)
        freopen_s(&reopened, "CONOUT$", "w+", stderr);
    return true;
}

bool writeToConsole(HANDLE console, std::string_view text) {
    const int size = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
    DWORD written = 0;
    for (std::wstring_view left = wide; !left.empty(); left.remove_prefix(written)) {
        if (!WriteConsoleW(console, left.data(), static_cast<DWORD>(left.size()), &written,
                           nullptr)) {
            errno = EIO;
            return false;
        }
    }
    return true;
}

} // namespace
#endif

std::vector<std::string> argumentsInUtf8(int argc, char** argv) {
    std::vector<std::string> arguments(argv, argv + argc);
#ifdef _WIN32
    if (wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &argc)) {
        arguments.clear();
        for (int index = 0; index < argc; ++index) {
            std::string text(3 * wcslen(wide[index]) + 1, '\0');
            WideCharToMultiByte(CP_UTF8, 0, wide[index], -1, text.data(),
                                static_cast<int>(text.size()), nullptr, nullptr);
            arguments.emplace_back(text.c_str());
        }
        LocalFree(wide);
    }
#endif
    return arguments;
}

Console::Console() {
#ifdef SIGXFSZ
    // A file that may not grow is then a failed write with its reason, and not the program's end.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
#ifdef _WIN32
    isBorrowed_ = borrowConsole();
    // Text mode would damage a move list in UTF-16.
    if (isRedirected(STD_INPUT_HANDLE) && _fileno(stdin) >= 0)
        _setmode(_fileno(stdin), _O_BINARY);
#endif
}

Console::~Console() {
#ifdef _WIN32
    if (isBorrowed_)
        FreeConsole();
#endif
}

bool writeText(std::FILE* stream, std::string_view text) {
#ifdef _WIN32
    const int number = _fileno(stream);
    const HANDLE handle = number < 0 ? nullptr : reinterpret_cast<HANDLE>(_get_osfhandle(number));
    if (DWORD mode = 0; GetConsoleMode(handle, &mode))
        return writeToConsole(handle, text);
#endif
    return std::fwrite(text.data(), 1, text.size(), stream) == text.size() &&
           std::fflush(stream) == 0;
}

bool isClosedPipe(int error) {
#ifdef _WIN32
    if (error == EINVAL)
        return true;
#endif
    return error == EPIPE;
}

} // namespace hanoi
