#pragma once

#include "session/attempt.h"
#include "session/change.h"

#include <QTimer>

namespace hanoi {

enum class Hint { None, SubGoal, Piece, Move };

// An attempt as it is being played: its hints, its last refusal and its replay.
class Game : public QObject {
    Q_OBJECT

public:
    explicit Game(Attempt attempt);

    const Attempt& attempt() const { return attempt_; }
    void begin(Attempt attempt, int hintsUsed = 0);
    void setSolver(SolverPtr solver);
    // At the start of the way on from here. Empty while that is unknown.
    const std::optional<Cursor>& plan() const { return plan_; }

    // Does nothing once the puzzle is solved.
    void play(Move move);
    const std::optional<Refusal>& refusal() const { return refusal_; }
    // Undoes or redoes until this many moves are made.
    void goTo(int moves);
    // Back to the start with no hints counted. The moves can still be redone.
    void restart();

    Hint hint() const { return hint_; }
    int hintsUsed() const { return hintsUsed_; }
    bool canHint() const;
    void nextHint();

    bool isReplaying() const { return clock_.isActive(); }
    // Redoes the recorded moves from the start, one by one.
    void replay();
    void stopReplay();
    void setInterval(int milliseconds);

signals:
    void changed(hanoi::Change change);

private:
    void replan();
    void arrived(Change change);
    void tick();

    Attempt attempt_;
    std::optional<Cursor> plan_;
    std::optional<Refusal> refusal_;
    Hint hint_ = Hint::None;
    int hintsUsed_ = 0;
    QTimer clock_;
};

} // namespace hanoi
