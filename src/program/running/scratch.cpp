#include "program/running/scratch.h"

#include <QFileInfo>

namespace hanoi::program {

void Scratch::write(const QString& name, const QByteArray& bytes) {
    if (!failure_.isEmpty())
        return;
    QFile file(pathOf(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        failure_ = file.errorString();
}

void Scratch::bring(const QString& name, const QString& as) {
    if (QFile carried(":/tracing/" + name); carried.open(QIODevice::ReadOnly))
        write(as.isEmpty() ? name : as, carried.readAll());
}

QByteArray Scratch::read(const QString& name, qint64 most) const {
    QFile file(pathOf(name));
    return file.open(QIODevice::ReadOnly) ? file.read(std::min(most, file.size())) : QByteArray();
}

qsizetype Scratch::printed() const {
    return QFileInfo(pathOf("output")).size();
}

QByteArray Scratch::output(const Limits& limits) const {
    return read("output", qint64{limits.outputMegabytes} << 20);
}

Guard::Guard(const Scratch& scratch, const Limits& limits, const Progress& progress)
    : scratch_(scratch), limits_(limits), progress_(progress), allowed_(limits.milliseconds) {
    clock_.start();
}

void Guard::restart(int milliseconds) {
    allowed_ = milliseconds;
    clock_.start();
}

std::optional<Ending> Guard::reasonToStop(int steps) const {
    const double spent = static_cast<double>(clock_.elapsed()) / static_cast<double>(allowed_);
    const double traced = steps / (limits_.steps + 1.0);
    if (progress_ && !progress_(std::min(0.99, std::max(spent, 0.9 * traced))))
        return Ending::Cancelled;
    if (scratch_.printed() > qint64{limits_.outputMegabytes} << 20)
        return Ending::PrintsTooMuch;
    return spent > 1 ? std::optional(Ending::OutOfTime) : std::nullopt;
}

} // namespace hanoi::program
