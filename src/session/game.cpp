#include "session/game.h"

namespace hanoi {

Game::Game(Attempt attempt) : attempt_(std::move(attempt)) {
    clock_.setInterval(1000);
    connect(&clock_, &QTimer::timeout, this, &Game::tick);
    replan();
}

void Game::begin(Attempt attempt, int hintsUsed) {
    clock_.stop();
    attempt_ = std::move(attempt);
    hintsUsed_ = hintsUsed;
    arrived(Change::Jump);
}

void Game::setSolver(SolverPtr solver) {
    attempt_.setSolver(std::move(solver));
    replan();
    emit changed(Change::Step);
}

void Game::replan() {
    const RecursionPtr plan = attempt_.plan();
    plan_ = plan ? std::optional(Cursor(plan)) : std::nullopt;
}

void Game::arrived(Change change) {
    refusal_.reset();
    hint_ = Hint::None;
    replan();
    emit changed(change);
}

void Game::play(Move move) {
    if (attempt_.isSolved())
        return;
    clock_.stop();
    refusal_ = attempt_.play(move);
    if (refusal_)
        emit changed(Change::Refusal);
    else
        arrived(Change::Step);
}

void Game::goTo(int moves) {
    const bool neighbour = std::abs(moves - attempt_.movesMade()) == 1;
    if (!attempt_.goTo(moves))
        return;
    clock_.stop();
    arrived(neighbour ? Change::Step : Change::Jump);
}

void Game::restart() {
    hintsUsed_ = 0;
    goTo(0);
}

bool Game::canHint() const {
    return plan_ && !attempt_.isSolved() && (hint_ != Hint::Move || refusal_);
}

void Game::nextHint() {
    if (!canHint())
        return;
    clock_.stop();
    // A refusal covers the hint's sentence; the last hint can be read again at no cost.
    refusal_.reset();
    if (hint_ != Hint::Move) {
        hint_ = static_cast<Hint>(static_cast<int>(hint_) + 1);
        ++hintsUsed_;
    }
    emit changed(Change::Step);
}

void Game::replay() {
    if (attempt_.movesRecorded() == 0)
        return;
    attempt_.goTo(0);
    clock_.start();
    arrived(Change::Jump);
}

void Game::stopReplay() {
    if (!isReplaying())
        return;
    clock_.stop();
    emit changed(Change::Step);
}

void Game::setInterval(int milliseconds) {
    if (milliseconds != clock_.interval())
        clock_.setInterval(milliseconds);
}

void Game::tick() {
    attempt_.goTo(attempt_.movesMade() + 1);
    if (attempt_.movesMade() == attempt_.movesRecorded())
        clock_.stop();
    arrived(Change::Step);
}

} // namespace hanoi
