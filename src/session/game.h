#pragma once

#include "saving/saved_attempt.h"
#include "session/attempt.h"
#include "session/scene.h"
#include "session/transport.h"

namespace hanoi {

// Each step of a hint gives more away. The numbers are shown, as in "2/3".
enum class Hint { None = 0, SubGoal = 1, Piece = 2, Move = 3 };

// An attempt as it is being played. Its moves are a track, so undo, redo and replay are steps of
// its transport. It adds the hints and the last refusal.
class Game : public QObject {
    Q_OBJECT

public:
    Game();

    // `whole` is the problem that was set, of which the attempt may cover only a part.
    void begin(const Problem& whole, Attempt attempt, int made = 0, int hintsUsed = 0);
    void setSolver(SolverPtr solver);
    const Problem& whole() const { return transport_.track().problem(); }
    const Attempt& attempt() const { return attempt_; }
    Transport& transport() { return transport_; }
    const Transport& transport() const { return transport_; }

    int movesMade() const { return transport_.movesMade().clamped(0, attempt_.movesRecorded()); }
    const Position& position() const { return attempt_.positionAfter(movesMade()); }
    bool isSolved() const { return attempt_.isSolvedAfter(movesMade()); }
    const std::optional<Count>& distance() const { return attempt_.distanceAfter(movesMade()); }
    std::optional<int> firstDetour() const { return attempt_.firstDetour(movesMade()); }
    // At the start of the way on from here. Empty while that is unknown.
    const std::optional<Cursor>& plan() const { return plan_; }
    Framing framing(Disclosure disclosure) const;
    // The detour that the latest move is part of, or else one that was taken back to just here.
    std::optional<Stretch> detourInView() const;
    // Whether its reason may be told: it has been asked for, or the game has been won.
    bool explains(Disclosure disclosure) const;
    void askWhy();

    // Does nothing once the puzzle is solved.
    void play(Move move);
    const std::optional<Refusal>& refusal() const { return refusal_; }
    // Undoes or redoes until this many moves are made.
    void goTo(int moves);
    // Back to the start with no hints counted. The moves can still be redone.
    void restart();
    // Redoes the recorded moves from the start, one by one.
    void replay();

    // Makes the best moves one by one, each counted as a hint, until the transport is paused.
    void showTheWay();
    bool isShowing() const { return showing_; }

    Hint hint() const { return hint_; }
    int hintsUsed() const { return hintsUsed_; }
    bool canHint() const;
    void nextHint();

    // It stays from one attempt to the next.
    const QString& player() const { return player_; }
    void setPlayer(const QString& name);
    // False until there is a move, and after a restart until there is one again.
    bool holdsWork() const { return movesKept() > 0 && !restarted_; }
    SavedAttempt saved() const;
    // The attempt as it stands is in a file of the user's own.
    void markFiled(const QString& path);
    const QString& lastFile() const { return lastFile_; }
    bool isFiled() const { return filed_ == saved(); }

signals:
    void arrived(hanoi::Change change);
    void refused();
    void hinted();
    void judged();
    void playerChanged();
    void filed();
    // The last chance to keep the moves: before another attempt takes their place, and before
    // the player herself starts again or leaves many of them behind.
    void aboutToBeReplaced();
    void aboutToBranch();

private:
    // The move that is recorded ahead while the way is shown is not hers.
    int movesKept() const { return showing_ ? movesMade() : attempt_.movesRecorded(); }
    std::optional<Refusal> record(Move move);
    void stopShowing();
    void replan();
    void arrive(Change change);

    Attempt attempt_;
    Transport transport_;
    std::optional<Cursor> plan_;
    std::optional<Refusal> refusal_;
    Hint hint_ = Hint::None;
    int hintsUsed_ = 0;
    bool askedWhy_ = false;
    bool showing_ = false;
    int shownUpTo_ = 0;
    bool restarted_ = false;
    QString player_;
    std::optional<SavedAttempt> filed_;
    QString lastFile_;
};

} // namespace hanoi
