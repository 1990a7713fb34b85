#pragma once

#include "program/running/process.h"
#include "program/running/scratch.h"

namespace hanoi::program {

// A talk with gdb over its machine interface. gdb starts with this object, so it can do that while
// the compiler works.
class Gdb {
public:
    Gdb(const Scratch& scratch, const Limits& limits);

    const Process& process() const { return process_; }
    // Sends them all at once, and gives the result of the last.
    QString ask(const QByteArrayList& commands);
    // Lets the program go on, and gives the record of its next stop.
    QString resume(const QByteArray& command);

    // While it waits it asks the guard. Once that has objected, or gdb has gone, every answer is
    // empty.
    void obey(std::function<std::optional<Ending>()> guard) { guard_ = std::move(guard); }
    const std::optional<Ending>& stopped() const { return stopped_; }

private:
    QString awaitLine(const QByteArrayList& starts);

    Process process_;
    std::function<std::optional<Ending>()> guard_;
    std::optional<Ending> stopped_;
};

// The text of each `name="…"` in a record.
QStringList fieldsOf(const QString& record, const QString& name, qsizetype most = -1);
inline QString fieldOf(const QString& record, const QString& name) {
    return fieldsOf(record, name, 1).value(0);
}
// A value as gdb prints it, put as the student would write it: 'A' for `65 'A'`.
Given givenByGdb(const QString& parameter, const QString& value);
// `Tower::move<char>` is `move`.
QString plainFunctionName(QString name);

} // namespace hanoi::program
