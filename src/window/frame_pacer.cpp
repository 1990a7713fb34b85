#include "window/frame_pacer.h"

#include "session/frame_beat.h"

#include <QCoreApplication>
#include <QPointer>
#include <QQuickWindow>

namespace hanoi {

namespace {

constexpr int kFrameTime = 16;

} // namespace

FramePacer::FramePacer() {
    clock_.setTimerType(Qt::PreciseTimer);
    connect(&clock_, &QTimer::timeout, this, &FramePacer::tick);
    install();
}

void FramePacer::pace(QQuickWindow& window) {
    static QPointer<FramePacer> pacer;
    if (!pacer) {
        pacer = new FramePacer;
        qAddPostRoutine([] { delete pacer; });
    }
    connect(&window, &QQuickWindow::frameSwapped, pacer, &FramePacer::frameShown,
            Qt::QueuedConnection);
}

void FramePacer::start() {
    QAnimationDriver::start();
    clock_.start(kFrameTime / 2);
}

void FramePacer::stop() {
    clock_.stop();
    sinceTick_.invalidate();
    QAnimationDriver::stop();
}

void FramePacer::tick() {
    // In case nothing that is seen has moved, and no frame follows.
    clock_.start(kFrameTime);
    sinceTick_.start();
    advance();
}

void FramePacer::frameShown() {
    constexpr double kFading = 0.98;
    constexpr double kLongestLead = 10;
    if (sinceTick_.isValid() && isRunning()) {
        lead_ = std::min(
            std::max(static_cast<double>(sinceTick_.nsecsElapsed()) / 1e6, lead_ * kFading),
            kLongestLead);
        clock_.start(kFrameTime - qRound(lead_));
    }
    sinceTick_.invalidate();
    FrameBeat::instance().frameShown();
}

} // namespace hanoi
