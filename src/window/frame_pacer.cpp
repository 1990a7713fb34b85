#include "window/frame_pacer.h"

#include "session/frame_beat.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QQuickWindow>

namespace hanoi {

namespace {

constexpr int kFrameTime = 16;

} // namespace

FramePacer::FramePacer(QObject* parent) : QAnimationDriver(parent) {
    clock_.setTimerType(Qt::PreciseTimer);
    connect(&clock_, &QTimer::timeout, this, &FramePacer::tick);
    install();
}

void FramePacer::pace(QQuickWindow& window) {
    static QPointer<FramePacer> pacer;
    if (!pacer)
        pacer = new FramePacer(QCoreApplication::instance());
    pacer->window_ = &window;
    const auto takeStep = [] {
        if (FrameBeat::instance().frameShown())
            pacer->drawNow();
    };
    connect(&window, &QQuickWindow::frameSwapped, pacer, takeStep, Qt::QueuedConnection);
}

void FramePacer::start() {
    QAnimationDriver::start();
    clock_.start(kFrameTime / 2);
}

void FramePacer::stop() {
    clock_.stop();
    QAnimationDriver::stop();
}

void FramePacer::tick() {
    constexpr double kFading = 0.98;
    QElapsedTimer cost;
    cost.start();
    advance();
    drawNow();
    lead_ = std::min(std::max(static_cast<double>(cost.nsecsElapsed()) / 1e6, lead_ * kFading),
                     kFrameTime / 2.0);
    if (isRunning())
        clock_.start(kFrameTime - qRound(lead_));
}

// Left to itself, Qt would idle for some milliseconds first.
void FramePacer::drawNow() {
    if (QEvent frame(QEvent::UpdateRequest); window_ && window_->isExposed())
        QCoreApplication::sendEvent(window_, &frame);
}

} // namespace hanoi
