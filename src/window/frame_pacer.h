#pragma once

#include <QAnimationDriver>
#include <QElapsedTimer>
#include <QTimer>

class QQuickWindow;

namespace hanoi {

// Drives animations on the software renderer, which has no display to wait for. Qt would begin a
// frame every 16 ms, so a dear one would be shown late. This begins each frame early by what the
// dearest recent one cost.
class FramePacer : public QAnimationDriver {
public:
    // Qt has one driver for all windows, which this installs when it is first called.
    static void pace(QQuickWindow& window);

protected:
    void start() override;
    void stop() override;

private:
    FramePacer();
    void tick();
    void frameShown();

    QElapsedTimer sinceTick_;
    QTimer clock_;
    double lead_ = 0; // In milliseconds.
};

} // namespace hanoi
