#pragma once

#include "core/problem.h"

#include <QObject>

class QThread;

namespace hanoi {

// Builds a problem's table of distances off the GUI thread.
class TableBuilder : public QObject {
    Q_OBJECT

public:
    TableBuilder();
    ~TableBuilder() override;

    // Cancels the table under way, if there is one.
    void start(const Problem& problem);
    void cancel();
    bool isRunning() const { return thread_ != nullptr; }
    int percent() const { return percent_; }

signals:
    void progressed();
    void built(const hanoi::SolverPtr& solver);

private:
    std::unique_ptr<QThread> thread_;
    // Takes the thread's reports. Replacing it drops those of a cancelled table.
    std::unique_ptr<QObject> mailbox_;
    int percent_ = 0;
};

} // namespace hanoi
