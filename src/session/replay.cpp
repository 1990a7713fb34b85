#include "session/replay.h"

namespace hanoi {

Replay::Replay() {
    clock_.setInterval(1000);
    clock_.setTimerType(Qt::PreciseTimer);
    connect(&clock_, &QTimer::timeout, this, &Replay::tick);
}

void Replay::load(std::optional<Cursor> cursor) {
    clock_.stop();
    cursor_ = std::move(cursor);
    stop_.reset();
    emit changed(Change::Jump);
}

void Replay::loadUpTo(const Cursor& stop, Stride grain) {
    clock_.stop();
    cursor_ = Cursor(stop.recursion());
    stop_ = stop;
    grain_ = grain;
    emit changed(Change::Jump);
}

void Replay::holdAtStop() {
    if (stop_ && std::ranges::lexicographical_compare(stop_->stack(), cursor_->stack(), {},
                                                      &Frame::at, &Frame::at))
        cursor_ = stop_;
}

void Replay::stepCursor(Stride stride, bool forwards) {
    Cursor& cursor = *cursor_;
    switch (stride) {
    case Stride::Move: forwards ? cursor.stepMove() : cursor.stepMoveBack(); break;
    case Stride::In: forwards ? cursor.stepIn() : cursor.stepInBack(); break;
    case Stride::Over: forwards ? cursor.stepOver() : cursor.stepOverBack(); break;
    case Stride::Out: forwards ? cursor.stepOut() : cursor.stepOutBack(); break;
    }
    holdAtStop();
}

void Replay::step(Stride stride, bool forwards) {
    if (!cursor_)
        return;
    clock_.stop();
    if (stride == Stride::Move || stride == Stride::In)
        grain_ = stride;
    stepCursor(stride, forwards);
    emit changed(Change::Step);
}

void Replay::advance(bool forwards) {
    step(grain_, forwards);
}

bool Replay::seek(const Count& move) {
    if (!cursor_ || !cursor_->seek(move))
        return false;
    holdAtStop();
    clock_.stop();
    emit changed(Change::Jump);
    return true;
}

void Replay::goTo(const Path& path) {
    if (!cursor_ || !cursor_->goTo(path))
        return;
    holdAtStop();
    clock_.stop();
    emit changed(Change::Jump);
}

void Replay::play(std::optional<Count> lastMove) {
    if (!cursor_)
        return;
    if (isFinished())
        seek(0);
    lastMove_ = std::move(lastMove);
    clock_.start();
    tick();
}

void Replay::playAfterWaiting() {
    if (!cursor_)
        return;
    lastMove_ = cursor_->recursion()->moves();
    clock_.start();
    emit changed(Change::Step);
}

void Replay::pause() {
    if (!isPlaying())
        return;
    clock_.stop();
    emit changed(Change::Step);
}

void Replay::setInterval(int milliseconds) {
    if (milliseconds != clock_.interval())
        clock_.setInterval(milliseconds);
}

void Replay::tick() {
    stepCursor(grain_, true);
    if (isFinished() || (lastMove_ && cursor_->movesMade() >= *lastMove_))
        clock_.stop();
    emit changed(Change::Step);
}

} // namespace hanoi
