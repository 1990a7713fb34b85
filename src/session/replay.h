#pragma once

#include "core/recursion/cursor.h"
#include "session/change.h"

#include <QTimer>

namespace hanoi {

enum class Stride { Move, In, Over, Out };

// A cursor on a recursion, and the clock that plays it. Any other input stops the clock.
class Replay : public QObject {
    Q_OBJECT

public:
    Replay();

    // Empty while the solution waits for a table.
    const std::optional<Cursor>& cursor() const { return cursor_; }
    void load(std::optional<Cursor> cursor);
    // A recursion that breaks off: no step or jump goes past `stop`.
    void loadUpTo(const Cursor& stop, Stride grain);
    bool isFinished() const { return cursor_ && (cursor_->atEnd() || cursor_ == stop_); }

    void step(Stride stride, bool forwards);
    // By move, or by call and return: whichever was used last. Playing goes the same way.
    void advance(bool forwards);
    Stride grain() const { return grain_; }
    bool seek(const Count& move);
    void goTo(const Path& path);

    bool isPlaying() const { return clock_.isActive(); }
    // From the end it starts again. It stops after `lastMove`, if that is given.
    void play(std::optional<Count> lastMove = {});
    // Plays after a first wait, for someone who has still to make the move that is shown.
    void playAfterWaiting();
    void pause();
    void setInterval(int milliseconds);

signals:
    void changed(hanoi::Change change);

private:
    void stepCursor(Stride stride, bool forwards);
    void holdAtStop();
    void tick();

    std::optional<Cursor> cursor_;
    std::optional<Cursor> stop_;
    Stride grain_ = Stride::Move;
    std::optional<Count> lastMove_;
    QTimer clock_;
};

} // namespace hanoi
