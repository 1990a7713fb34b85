#pragma once

#include <QElapsedTimer>
#include <QPointer>
#include <QTimer>
#include <functional>
#include <vector>

namespace hanoi {

// Holds a step of playback back until a frame has just been shown. The frame after a step is the
// dearest to make, and so gets a whole interval to itself instead of the end of one.
class FrameBeat {
public:
    // There is one, since all that is played is drawn by one thread.
    static FrameBeat& instance();

    // Runs the job at once unless frames are coming, and never later than one frame from now.
    void afterNextFrame(QObject& owner, std::function<void()> job);
    // For the window.
    void frameShown();

private:
    void runJobs();

    QElapsedTimer sinceFrame_;
    std::vector<std::pair<QPointer<QObject>, std::function<void()>>> jobs_;
};

} // namespace hanoi
