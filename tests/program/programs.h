#pragma once

#include "check/sizing.h"
#include "program/trial.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>

namespace hanoi {

// The samples end in .txt, so that nothing takes them for the project's own code.
inline QString copyOfSample(const QString& name, const QTemporaryDir& folder) {
    QFile::copy(HANOI_TESTS "/program/samples/" + name + ".txt", folder.filePath(name));
    return folder.filePath(name);
}

inline QString fileWith(const QTemporaryDir& folder, const QString& name, const QByteArray& bytes) {
    QFile file(folder.filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("%s cannot be written", qPrintable(name));
    return file.fileName();
}

inline program::Trial trialOf(const QString& text, const Request& request = {},
                              const program::Limits& limits = {}) {
    program::Trial trial = *program::tryProgram({text, program::dialectOfText(text)},
                                                {*check::settingFor(request)}, {}, limits);
    if (trial.tryOtherSize)
        trial.failsAt = trial.tryOtherSize({});
    return trial;
}

} // namespace hanoi
