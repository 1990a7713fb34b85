#include "session/transport.h"

#include "core/request.h"
#include "session/frame_beat.h"

namespace hanoi {
namespace {

constexpr int kLongestFlight = 5000;

} // namespace

Transport::Transport() : track_(stillTrack(*resolve({}))) {
    clock_.setTimerType(Qt::PreciseTimer);
    connect(&clock_, &QTimer::timeout, this, [this] {
        FrameBeat::instance().afterNextFrame(*this, [this] {
            if (isPlaying())
                tick();
        });
    });
    keepPace();
}

void Transport::load(TrackPtr track) {
    Spot start = track->spotAt(0);
    load(std::move(track), std::move(start));
}

void Transport::load(TrackPtr track, Spot spot, Change change) {
    pause();
    track_ = std::move(track);
    keepPace();
    arrive(std::move(spot), change);
}

bool Transport::isFinished() const {
    return cursor() ? cursor() == track_->lastCall() : movesMade() == track_->length();
}

void Transport::arrive(Spot spot, Change change) {
    spot_ = std::move(spot);
    pause();
    emit moved(change);
}

// A run that breaks off has calls in its recursion that it never reaches.
Spot Transport::within(const Cursor& cursor) const {
    const Cursor& last = *track_->lastCall();
    return Spot::of(last.isBefore(cursor) ? last : cursor);
}

Spot Transport::spotAfter(Stride stride, bool forwards) const {
    if (!spot_.calls)
        return track_->spotAt(movesMade() + (forwards ? 1 : -1));
    Cursor cursor = *spot_.calls;
    switch (stride) {
    case Stride::Move: forwards ? cursor.stepMove() : cursor.stepMoveBack(); break;
    case Stride::Line: forwards ? cursor.stepLine() : cursor.stepLineBack(); break;
    case Stride::In: forwards ? cursor.stepIn() : cursor.stepInBack(); break;
    case Stride::Over: forwards ? cursor.stepOver() : cursor.stepOverBack(); break;
    case Stride::Out: forwards ? cursor.stepOut() : cursor.stepOutBack(); break;
    }
    return within(cursor);
}

void Transport::setGrain(Stride grain) {
    if (std::exchange(grain_, grain) != grain)
        emit grainChanged();
}

void Transport::step(Stride stride, bool forwards) {
    if (stride != Stride::Over && stride != Stride::Out)
        setGrain(stride);
    arrive(spotAfter(stride, forwards), Change::Step);
}

bool Transport::seek(const Count& move, Change change) {
    if (move < 0 || move > track_->length())
        return false;
    arrive(track_->spotAt(move), change);
    return true;
}

void Transport::goTo(const Path& path) {
    if (auto cursor = spot_.calls; cursor && cursor->goTo(path))
        arrive(within(*cursor), Change::Jump);
}

void Transport::lookAt(int level) {
    if (!cursor() || level < 0 || level >= std::ssize(cursor()->stack()))
        return;
    Spot spot = spot_;
    spot.lookedAt = level + 1 < std::ssize(cursor()->stack()) ? std::optional(level) : std::nullopt;
    arrive(std::move(spot), Change::Step);
}

void Transport::finish() {
    arrive({track_->length(), track_->lastCall()}, Change::Jump);
}

void Transport::play(std::optional<Count> lastMove) {
    const bool again = isFinished();
    if (again)
        seek(0);
    playAfterWaiting(std::move(lastMove));
    if (!again)
        tick();
}

void Transport::playAfterWaiting(std::optional<Count> lastMove) {
    if (isFinished())
        return;
    lastMove_ = std::move(lastMove);
    const bool wasPlaying = isPlaying();
    clock_.start();
    if (!wasPlaying)
        emit playingChanged();
}

void Transport::pause() {
    if (!isPlaying())
        return;
    clock_.stop();
    emit playingChanged();
}

void Transport::tick() {
    spot_ = spotAfter(grain_, true);
    emit moved(Change::Step);
    if (isFinished() || track_->pausesAt(spot_) || (lastMove_ && movesMade() >= *lastMove_))
        pause();
}

void Transport::setSpeed(double speed, bool slowMotion) {
    speed_ = speed;
    slowMotion_ = slowMotion;
    keepPace();
}

void Transport::holdPace(int milliseconds) {
    heldPace_ = milliseconds;
    keepPace();
}

// Setting an interval starts the wait afresh, so it is done only when the pace differs.
void Transport::keepPace() {
    if (interval() != clock_.interval())
        clock_.setInterval(interval());
}

int Transport::interval() const {
    const BoardKind& board = track_->problem().board();
    return heldPace_ > 0
               ? heldPace_
               : static_cast<int>((isSlow() ? board.slowMoveTime : board.moveTime) / speed_);
}

int Transport::flightTime() const {
    // A held pace is long to give someone time to act, not to slow the piece down.
    constexpr int kLongestAtHeldPace = 1600;
    return std::min(interval() * 85 / 100,
                    heldPace_ > 0 && !isSlow() ? kLongestAtHeldPace : kLongestFlight);
}

int Transport::handFlightTime() const {
    constexpr int kByHand = 700;
    return isSlow() ? kLongestFlight : kByHand;
}

} // namespace hanoi
