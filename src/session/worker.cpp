#include "session/worker.h"

namespace hanoi {

Worker::Worker(Complaint complain) : complain_(std::move(complain)) {
    constexpr int kGrace = 400;
    grace_.setSingleShot(true);
    grace_.setInterval(kGrace);
    connect(&grace_, &QTimer::timeout, this, &Worker::progressed);
    thread_.setMaxThreadCount(1);
}

Worker::~Worker() {
    ++current_;
    thread_.waitForDone();
}

void Worker::start(Job job) {
    thread_.clear();
    thread_.start([this, job = std::move(job), number = ++current_] {
        const auto post = [this, number](const Finish& action) {
            QMetaObject::invokeMethod(this, [this, number, action] {
                if (current_ == number)
                    action();
            });
        };
        int reported = 0;
        Finish finish;
        try {
            finish = job([&](double done) {
                if (const int percent = static_cast<int>(done * 100); percent > reported) {
                    reported = percent;
                    post([this, percent] { report(percent); });
                }
                return current_ == number;
            });
        } catch (const std::bad_alloc&) {
            finish = [this] {
                complain_(Phrase::tr("There is not enough memory to finish this."));
            };
        } catch (const std::exception& error) {
            finish = [this, why = QString::fromLocal8Bit(error.what())] {
                complain_(Phrase::tr("This could not be finished: %1").with(why));
            };
        }
        post([this, finish] {
            report(-1);
            if (finish)
                finish();
        });
    });
    grace_.start();
    report(0);
}

void Worker::cancel() {
    ++current_;
    report(-1);
}

void Worker::report(int percent) {
    percent_ = percent;
    emit progressed();
}

} // namespace hanoi
