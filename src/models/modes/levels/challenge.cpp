#include "models/modes/levels/challenge.h"

#include "text/numbers.h"

namespace hanoi {

Challenge::Challenge(const Preferences& preferences, int index)
    : ViewModel(preferences), desk_(preferences, replay_), index_(index) {
    options_.role("answer", &Option::text)
        .role("spoken", &Option::spoken)
        .role("piece", &Option::piece)
        .role("chosen", &Option::chosen)
        .role("wrong", &Option::wrong);
    stars_.role("name", &Star::name).role("earned", &Star::earned);
    include(desk_);
    follow(desk_, &ViewModel::updated);
}

void Challenge::showGame() {
    desk_.setGame(&game_);
    connect(&game_, &Game::arrived, &game_, &Game::askWhy);
}

void Challenge::restart() {
    slips_ = hints_ = 0;
    beginRound(0);
}

void Challenge::beginRound(int round) {
    round_ = round;
    roundOver_ = false;
    begin();
    update();
}

void Challenge::finishRound(int slips, int hints) {
    slips_ += slips;
    hints_ += hints;
    roundOver_ = true;
    if (isWon())
        emit starsEarned(stars());
    update();
}

int Challenge::stars() const {
    return isWon() ? 1 + (slips_ == 0 ? 1 : 0) + (hints_ == 0 ? 1 : 0) : 0;
}

QString Challenge::heading() const {
    const auto rounds = level().rounds.size();
    return titled(Phrase::tr("Level %1: %2").with(index_ + 1, level().title)) +
           (rounds > 1 ? QString("  %1/%2").arg(round_ + 1).arg(rounds) : QString());
}

std::optional<Remark> Challenge::said() const {
    return isWon() && !level().idea.isEmpty() ? Remark{level().idea, Tone::Good} : remark();
}

QString Challenge::narration() const {
    const auto own = said();
    return own ? prose(own->text) : desk_.narration();
}

int Challenge::tone() const {
    const auto own = said();
    return own ? int{own->tone} : desk_.tone();
}

void Challenge::refresh() {
    options_.assign(offered());
    const Phrase flawless =
        isQuestion() ? Phrase::tr("Right first time") : Phrase::tr("Fewest moves", "a star");
    const Phrase flawed = (isQuestion() ? Phrase::tr("%1 wrong answer(s)", nullptr, slips_)
                                        : Phrase::tr("%1 move(s) too many", nullptr, slips_))
                              .with(slips_);
    const Phrase helped = Phrase::tr("%1 hint(s) used", "a star", hints_).with(hints_);
    stars_.assign({{label(Phrase::tr("You did it!")), true},
                   {label(slips_ == 0 ? flawless : flawed), slips_ == 0},
                   {label(hints_ == 0 ? Phrase::tr("No hints", "a star") : helped), hints_ == 0}});
}

// A level is small enough for its table of distances to be built on the spot.
Attempt Challenge::attemptAt(const Problem& problem) {
    const SolverPtr solver = problem.makeSolver();
    return {problem, Cursor(problem.solution(solver.get())), solver};
}

Phrase Challenge::movesSoFar(const Count& moves) {
    return Phrase::tr("Moves: %1", "a level").with(moves);
}

QString Challenge::partsOfCount() const {
    const RecursionPtr solution = solve(problem());
    QStringList parts;
    for (const Part* part : solution->root().mainParts())
        parts.append(decimal(part->isMove() ? 1 : part->callee->moves));
    return parts.join(" + ");
}

} // namespace hanoi
