#include "session/table_builder.h"

#include <QThread>

namespace hanoi {

TableBuilder::TableBuilder() = default;

TableBuilder::~TableBuilder() {
    cancel();
}

void TableBuilder::start(const Problem& problem) {
    cancel();
    percent_ = 0;
    mailbox_ = std::make_unique<QObject>();
    thread_.reset(QThread::create([this, problem, mailbox = mailbox_.get()] {
        int reported = 0;
        const SolverPtr solver = problem.makeSolver([&](double done) {
            if (const int percent = static_cast<int>(done * 100); percent > reported) {
                reported = percent;
                QMetaObject::invokeMethod(mailbox, [this, percent] {
                    percent_ = percent;
                    emit progressed();
                });
            }
            return !QThread::currentThread()->isInterruptionRequested();
        });
        QMetaObject::invokeMethod(mailbox, [this, solver] {
            thread_->wait();
            thread_.reset();
            emit built(solver);
        });
    }));
    thread_->start();
    emit progressed();
}

void TableBuilder::cancel() {
    if (!thread_)
        return;
    thread_->requestInterruption();
    thread_->wait();
    thread_.reset();
    mailbox_.reset();
}

} // namespace hanoi
