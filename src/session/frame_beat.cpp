#include "session/frame_beat.h"

namespace hanoi {

FrameBeat& FrameBeat::instance() {
    static FrameBeat beat;
    return beat;
}

void FrameBeat::afterNextFrame(QObject& owner, std::function<void()> job) {
    constexpr int kLongestFrame = 20;
    if (!sinceFrame_.isValid() || sinceFrame_.hasExpired(kLongestFrame)) {
        job();
        return;
    }
    jobs_.emplace_back(&owner, std::move(job));
    // The last frame may have been the last of its run.
    QTimer::singleShot(kLongestFrame, Qt::PreciseTimer, &owner, [this] { runJobs(); });
}

void FrameBeat::frameShown() {
    sinceFrame_.start();
    runJobs();
}

void FrameBeat::runJobs() {
    const auto due = std::exchange(jobs_, {});
    for (const auto& [owner, job] : due) {
        if (owner)
            job();
    }
}

} // namespace hanoi
