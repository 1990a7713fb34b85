#include "program/running/tools.h"

#include "files/file_names.h"
#include "text/numbers.h"

#include <QDir>
#include <QStandardPaths>

namespace hanoi::program {
namespace {

QString commandOf(Tool tool) {
    return std::array{"python3", "gcc", "g++", "gdb"}.at(qToUnderlying(tool));
}

#ifdef Q_OS_WIN

// The PATH, and then these folders in each place where people install programs.
QStringList searchedFolders(const QStringList& usual) {
    QStringList folders = qEnvironmentVariable("PATH").split(u';', Qt::SkipEmptyParts);
    const QString own = qEnvironmentVariable("LOCALAPPDATA");
    // Until Python is installed from the Store, the python.exe there only advertises it.
    if (QDir(own + "/Packages").entryList({"PythonSoftwareFoundation.*"}).isEmpty())
        folders.removeIf([](const QString& folder) { return folder.contains("WindowsApps"); });
    QStringList places{own + "/Programs"};
    for (const QString& drive : {qEnvironmentVariable("SystemDrive"), QString("D:")})
        places << drive + "/Program Files" << drive + "/Program Files (x86)" << drive;
    for (const QString& place : places) {
        for (const QString& folder : usual)
            folders += withWildcardsExpanded({place + u'/' + folder});
    }
    return folders;
}

QString findOnWindows(Tool tool) {
    if (tool != Tool::Python)
        return QStandardPaths::findExecutable(
            commandOf(tool) + ".exe",
            searchedFolders({"RedPanda-Cpp/mingw*/bin", "CodeBlocks/MinGW/bin", "msys64/ucrt64/bin",
                             "msys64/mingw64/bin", "Embarcadero/Dev-Cpp/TDM-GCC-64/bin",
                             "Dev-Cpp/MinGW*/bin"}));
    const QStringList folders = searchedFolders({"Python/Launcher", "Python/Python3*", "Python3*"});
    // The launcher comes first, since it chooses the newest Python.
    const QString launcher = QStandardPaths::findExecutable("py.exe", folders);
    return launcher.isEmpty() ? QStandardPaths::findExecutable("python.exe", folders) : launcher;
}

#endif

} // namespace

QString pathOf(Tool tool) {
#ifdef Q_OS_WIN
    return findOnWindows(tool);
#else
    return QStandardPaths::findExecutable(commandOf(tool));
#endif
}

Phrase whatToInstall(Dialect dialect) {
    const std::vector<Tool> needed =
        dialect == Dialect::Python
            ? std::vector{Tool::Python}
            : std::vector{dialect == Dialect::C ? Tool::Gcc : Tool::Gxx, Tool::Gdb};
    QStringList missing;
    for (const Tool tool : needed) {
        if (pathOf(tool).isEmpty())
            missing.append(commandOf(tool));
    }
    if (missing.isEmpty())
        return {};
    if (QSysInfo::productType() == "windows")
        return dialect == Dialect::Python
                   ? Phrase::tr("To run a Python program, install Python 3 from python.org.")
                   : Phrase::tr(
                         "To run a %1 program, this computer needs %2. Install Red Panda C++, Dev-C++ or Code::Blocks, in a version that includes MinGW.")
                         .with(nameOf(dialect), listOf({missing.begin(), missing.end()}));
    return Phrase::
        tr("To run a %1 program, this computer needs %2. On Debian or Ubuntu: sudo apt install %3")
            .with(nameOf(dialect), listOf({missing.begin(), missing.end()}), missing.join(u' '));
}

} // namespace hanoi::program
