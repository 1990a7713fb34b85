#pragma once

#include "program/running/execution.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

namespace hanoi::program {

inline constexpr int kGlance = 20; // Milliseconds between two looks at a running program.

// The folder in which a program is run. It goes with this object.
class Scratch {
public:
    QString path() const { return folder_.path(); }
    QString pathOf(const QString& name) const { return folder_.filePath(name); }
    // Why a file could not be written, or nothing.
    const QString& failure() const { return failure_; }

    void write(const QString& name, const QByteArray& bytes);
    // Copies a file of resources/tracing.
    void bring(const QString& name, const QString& as = {});
    QByteArray read(const QString& name, qint64 most) const;
    qsizetype printed() const;
    // What the program has printed, up to the limit.
    QByteArray output(const Limits& limits) const;

private:
    QTemporaryDir folder_{QDir::tempPath() + "/hanoilab-run-XXXXXX"};
    QString failure_ = folder_.errorString();
};

// Says when a running program must be stopped.
class Guard {
public:
    Guard(const Scratch& scratch, const Limits& limits, const Progress& progress);

    // The debugger's time is not the program's, which has so long again from now.
    void restart(int milliseconds);
    std::optional<Ending> reasonToStop(int steps = 0) const;

private:
    const Scratch& scratch_;
    const Limits& limits_;
    const Progress& progress_;
    qint64 allowed_;
    QElapsedTimer clock_;
};

} // namespace hanoi::program
