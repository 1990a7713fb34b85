#pragma once

#include <QProcess>
#include <QStandardPaths>
#include <QStringConverter>

// Wine has only the tools that it is given. Anywhere else a missing one fails its test.
#ifdef HANOI_UNDER_WINE
#define HANOI_NEEDS(tool)                                                                          \
    if (QStandardPaths::findExecutable(tool).isEmpty())                                            \
    QSKIP("Wine has been given no " tool ".")
#define HANOI_NEEDS_GB18030() QSKIP("Wine 8 has no code page 54936.")
#else
#define HANOI_NEEDS_GB18030() static_cast<void>(0)
#define HANOI_NEEDS(tool) static_cast<void>(tool)
#endif

namespace hanoi {

inline bool isNotUnicode(const QByteArray& bytes) {
    return !bytes.isValidUtf8() && !QStringConverter::encodingForData(bytes);
}

struct Finished {
    int status; // -1 if it crashed, hung or never started.
    QString output;
    QString errors;
};

inline Finished finish(QProcess& process) {
    const bool ended = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1,
            QString::fromUtf8(process.readAllStandardOutput()).remove(u'\r'),
            QString::fromUtf8(process.readAllStandardError()).remove(u'\r')};
}

inline Finished runProgram(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    return finish(process);
}

} // namespace hanoi
