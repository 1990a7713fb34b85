#pragma once

#include <QStringList>
#include <memory>

namespace hanoi::program {

struct Command {
    QString program;
    QStringList arguments;
    QString folder; // Where it runs, and where the three files below are.
    QString input = {};
    QString output = {};
    QString errors = {};
    // It is spoken to over its standard streams, and finds `input` open as descriptor 3.
    bool converses = false;
    int megabytes = 0;
    QStringList environment = {}; // As NAME=value, beside the user's own.
};

// Another program, under limits. Neither it nor anything that it starts outlives this object, or
// Hanoi Lab itself. Each kind of system has its own file for this class.
class Process {
public:
    explicit Process(const Command& command);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    // Empty if it has started.
    QString whyNotStarted() const;
    // Whether it has ended, after waiting so long at most.
    bool waitForEnd(int milliseconds);
    bool hasSucceeded() const;
    bool hasReadInput() const;

    void send(const QByteArray& text);
    // Nothing if no whole line comes in this time.
    std::optional<QByteArray> readLine(int milliseconds);

private:
    struct Inner;
    std::unique_ptr<Inner> inner_;
};

} // namespace hanoi::program
