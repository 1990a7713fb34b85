#pragma once

#include "core/recursion/stages.h"
#include "saving/saved_attempt.h"
#include "session/game.h"
#include "session/replay.h"
#include "session/table_builder.h"

namespace hanoi {

enum class Activity { Watch, Play };

// One board's problem, with a replay of its solution and an attempt at it, of which one is shown.
class Session : public QObject {
    Q_OBJECT

public:
    Session();

    const Problem& problem() const { return problem_; }
    // Begins both the replay and the attempt afresh.
    void setProblem(const Problem& problem);
    // The same start and goal under a sibling's rules, keeping the position that is shown.
    void switchPuzzle(const Puzzle& sibling);

    Activity activity() const { return activity_; }
    void setActivity(Activity activity);
    Replay& replay() { return replay_; }
    const Replay& replay() const { return replay_; }
    Game& game() { return game_; }
    const Game& game() const { return game_; }
    const TableBuilder& tables() const { return tables_; }

    // The position and the goal of what is shown.
    Position position() const;
    const Position& goal() const;
    // Whether that is only part of the problem: from a position on the way, or one stage.
    bool isPartial() const;
    void returnToWhole();

    void showFromHere();
    void tryFromHere();
    void practise(const Stage& stage);

    SavedAttempt savedAttempt() const;
    // Sets the attempt's problem, and opens it in Play.
    void restore(const SavedAttempt& saved);

signals:
    void changed(hanoi::Change change);

private:
    void prepareSolver();
    void adoptSolver(const SolverPtr& solver);
    SolverPtr solverFor(const Position& goal) const;
    std::optional<Cursor> solution() const;
    Attempt wholeAttempt() const;
    Attempt attemptBetween(const Cursor& way, const Position& goal) const;
    void watch(std::optional<Cursor> cursor, const Position& goal);
    void forward(Activity source, Change change);

    Problem problem_;
    SolverPtr solver_;
    Position watchedGoal_;
    Activity activity_ = Activity::Watch;
    bool rearranging_ = false; // Holds back the parts' signals until they agree again.
    Replay replay_;
    Game game_;
    TableBuilder tables_;
};

} // namespace hanoi
