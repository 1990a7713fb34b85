#pragma once

#include "core/recursion/stages.h"
#include "session/game.h"
#include "session/worker.h"

namespace hanoi {

// One problem, with a replay of its solution and a game on it. Which of them is on the screen is
// for the modes to say.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(Complaint complain);

    const Problem& problem() const { return problem_; }
    // Begins both the replay and the game afresh.
    void setProblem(const Problem& problem);
    // The same start and goal under a sibling's rules. The replay and the game keep their
    // positions.
    void switchPuzzle(const Puzzle& sibling);

    Transport& replay() { return replay_; }
    const Transport& replay() const { return replay_; }
    Game& game() { return game_; }
    const Game& game() const { return game_; }

    // A whole problem can be watched without its table of distances, so a mode that plays asks
    // for it. It is built off the GUI thread.
    void prepareSolver();
    const SolverPtr& solver() const { return solver_; }
    const Worker& tables() const { return tables_; }

    void watchWhole();
    // Shows a moment of any recursion that reaches the problem's goal.
    void watch(const Cursor& cursor, Change change);
    // Sets a whole problem, unless it is already set, and brings the replay to this move of it.
    void showMove(const Problem& problem, const Count& move);
    // Brings the replay to the game's position. False while the way from there is unknown.
    bool showFromHere();

    void playWhole() { begin(game_); }
    // Brings the game to the replay's position.
    void tryFromHere();
    void practise(const Stage& stage);
    // Sets the attempt's problem, and puts it in the game.
    void restore(const SavedAttempt& saved);

    // For a game besides the session's own. What is resumed must be on the present problem.
    void begin(Game& game) const;
    void resume(Game& game, const SavedAttempt& saved) const;

signals:
    void problemChanged();
    void solverBuilt();

private:
    void adoptSolver(const SolverPtr& solver);
    SolverPtr solverFor(const Position& goal) const;
    Attempt wholeAttempt() const;
    Cursor wayThrough(const Position& position) const;
    void playFrom(const Cursor& way, const Position& goal, bool wayLeadsThere);

    Problem problem_;
    SolverPtr solver_;
    Transport replay_;
    Game game_;
    Worker tables_;
};

} // namespace hanoi
