#include "session/game.h"

#include "core/request.h"
#include "session/commentary.h"

namespace hanoi {
namespace {

class GameTrack final : public Track {
public:
    GameTrack(const Problem& whole, const Game& game) : Track(whole), game_(game) {}

    const Position& goal() const override { return attempt().problem().goal; }
    Count length() const override { return attempt().movesRecorded(); }
    Position positionAt(const Spot& spot) const override {
        return attempt().positionAfter(madeAt(spot));
    }
    std::optional<Move> moveAt(const Spot& spot) const override {
        return madeAt(spot) > 0 ? std::optional(attempt().move(madeAt(spot))) : std::nullopt;
    }
    Remark remarkAt(const Spot& spot, const Wording& wording,
                    Disclosure disclosure) const override {
        return madeAt(spot) == game_.movesMade()
                   ? commentOn(game_, wording, disclosure)
                   : commentOn(attempt(), madeAt(spot), wording, disclosure);
    }

private:
    const Attempt& attempt() const { return game_.attempt(); }
    int madeAt(const Spot& spot) const { return spot.moves.clamped(0, attempt().movesRecorded()); }

    const Game& game_;
};

KnownWay outlineOf(const Cursor& way) {
    const Count made = way.movesMade();
    KnownWay known{{}, way.recursion()->moves() - made};
    for (const Part& part : way.recursion()->root().parts) {
        if (part.purpose == Purpose::Retrace && part.movesBefore >= made) {
            known.back.push_back(part.move);
            known.left -= 1;
        }
    }
    return known;
}

} // namespace

Game::Game() : attempt_(*resolve({}), std::nullopt, nullptr) {
    connect(&transport_, &Transport::moved, this, &Game::arrive);
    connect(&transport_, &Transport::playingChanged, this, &Game::stopShowing);
    transport_.load(std::make_shared<GameTrack>(attempt_.problem(), *this));
}

void Game::begin(const Problem& whole, Attempt attempt, int made, int hintsUsed) {
    transport_.pause();
    emit aboutToBeReplaced();
    attempt_ = std::move(attempt);
    hintsUsed_ = hintsUsed;
    restarted_ = false;
    transport_.load(std::make_shared<GameTrack>(whole, *this), {made});
}

void Game::setSolver(SolverPtr solver) {
    attempt_.setSolver(std::move(solver));
    replan();
    emit judged();
}

void Game::replan() {
    const RecursionPtr plan = attempt_.plan(movesMade());
    plan_ = plan ? std::optional(Cursor(plan)) : std::nullopt;
}

void Game::arrive(Change change) {
    refusal_.reset();
    hint_ = Hint::None;
    restarted_ = restarted_ && movesMade() == 0;
    askedWhy_ = false;
    replan();
    if (showing_) {
        ++hintsUsed_;
        shownUpTo_ = movesMade();
        if (!isSolved())
            attempt_.play(movesMade(), *plan_->nextMove());
    }
    emit arrived(change);
}

std::optional<Stretch> Game::detourInView() const {
    const int made = movesMade();
    if (auto latest = attempt_.detourAt(made, made))
        return latest;
    return made < attempt_.movesRecorded() ? attempt_.detourAt(made + 1, made + 1) : std::nullopt;
}

bool Game::explains(Disclosure disclosure) const {
    return disclosure.judging &&
           (disclosure.detours || askedWhy_ || attempt_.isSolvedAfter(attempt_.movesRecorded()));
}

void Game::askWhy() {
    refusal_.reset();
    hint_ = Hint::None;
    askedWhy_ = true;
    emit judged();
}

Framing Game::framing(Disclosure disclosure) const {
    const auto detour =
        explains(disclosure) && hint_ == Hint::None && !showing_ ? detourInView() : std::nullopt;
    return {.roles = Framing::Roles::Task,
            .light = Framing::Light::None,
            .grip = isSolved() || showing_ ? Grip::None : Grip::ByRules,
            .showsRoute = hint_ == Hint::Move,
            .flagsGoal = true,
            .hinted = hint_ >= Hint::Piece ? plan_->nextMove() : std::nullopt,
            .refusal = refusal_,
            .needed = detour ? detour->reason.gathering : std::nullopt};
}

std::optional<Refusal> Game::record(Move move) {
    // Taking back a move or two is part of a game. More than that is another game.
    constexpr int kMostTakenBack = 3;
    const int made = movesMade();
    const int recorded = attempt_.movesRecorded();
    if ((recorded - made > kMostTakenBack || attempt_.isSolvedAfter(recorded)) &&
        whole().rules->apply(position(), move))
        emit aboutToBranch();
    return attempt_.play(made, move);
}

// The coming move is always recorded ahead, so that the transport has a step to take.
void Game::showTheWay() {
    if (!plan_ || isSolved() || showing_)
        return;
    transport_.pause();
    record(*plan_->nextMove());
    refusal_.reset();
    hint_ = Hint::None;
    transport_.playAfterWaiting();
    showing_ = true;
    shownUpTo_ = movesMade();
    emit judged();
}

// She may have stopped it by going back, or by taking the coming move herself.
void Game::stopShowing() {
    if (!std::exchange(showing_, false))
        return;
    if (movesMade() > shownUpTo_)
        ++hintsUsed_;
    else
        attempt_.cutAfter(shownUpTo_);
    emit judged();
}

void Game::play(Move move) {
    if (isSolved())
        return;
    transport_.pause();
    refusal_ = record(move);
    if (refusal_)
        emit refused();
    else
        transport_.step(Stride::Move, true);
}

void Game::goTo(int moves) {
    transport_.seek(moves, std::abs(moves - movesMade()) == 1 ? Change::Step : Change::Jump);
}

void Game::restart() {
    emit aboutToBranch();
    restarted_ = true;
    hintsUsed_ = 0;
    goTo(0);
}

void Game::replay() {
    transport_.seek(0);
    transport_.playAfterWaiting();
}

bool Game::canHint() const {
    return plan_ && !isSolved() && (hint_ != Hint::Move || refusal_);
}

void Game::nextHint() {
    if (!canHint())
        return;
    transport_.pause();
    // A refusal covers the hint's sentence; the last hint can be read again at no cost.
    refusal_.reset();
    if (hint_ != Hint::Move) {
        hint_ = hint_ == Hint::None      ? Hint::SubGoal
                : hint_ == Hint::SubGoal ? Hint::Piece
                                         : Hint::Move;
        ++hintsUsed_;
    }
    emit hinted();
}

void Game::setPlayer(const QString& name) {
    if (std::exchange(player_, name) != name)
        emit playerChanged();
}

SavedAttempt Game::saved() const {
    SavedAttempt saved{whole(), attempt_.problem().start, attempt_.problem().goal};
    if (const auto way = attempt_.wayAtStart();
        way && saved.isPartial() && saved.goal == whole().goal)
        saved.way = outlineOf(*way);
    for (int number = 1; number <= movesKept(); ++number)
        saved.moves.push_back(attempt_.move(number));
    saved.made = movesMade();
    saved.hints = hintsUsed_;
    saved.name = player_;
    return saved;
}

void Game::markFiled(const QString& path) {
    lastFile_ = path;
    filed_ = saved();
    emit filed();
}

} // namespace hanoi
