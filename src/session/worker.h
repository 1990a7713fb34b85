#pragma once

#include "core/solver.h"
#include "text/phrase.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

namespace hanoi {

// Tells the user why something could not be done.
using Complaint = std::function<void(const Phrase&)>;

// Runs one job at a time off the GUI thread. Cancelling never waits for it.
class Worker : public QObject {
    Q_OBJECT

public:
    // A job returns what the GUI thread is to do with its result.
    using Finish = std::function<void()>;
    using Job = std::function<Finish(const Progress&)>;

    // A job that fails ends in the complaint, on the GUI thread.
    explicit Worker(Complaint complain);
    ~Worker() override;

    // Cancels the job under way, if there is one.
    void start(Job job);
    void cancel();
    bool isRunning() const { return percent_ >= 0; }
    // -1 while there is no job.
    int percent() const { return percent_; }
    // Whether it has run long enough for its progress to be worth showing.
    bool takesLong() const { return isRunning() && !grace_.isActive(); }

signals:
    void progressed();

private:
    void report(int percent);

    Complaint complain_;
    std::atomic<int> current_ = 0; // The number of the one job that is still wanted.
    int percent_ = -1;
    QTimer grace_;
    QThreadPool thread_;
};

} // namespace hanoi
