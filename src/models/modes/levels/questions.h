#pragma once

#include "models/modes/levels/challenge.h"

#include <set>

namespace hanoi {

// A challenge with a few answers to choose from. A wrong one is explained, and the pupil tries
// again.
class Question : public Challenge {
public:
    using Challenge::Challenge;

    bool isQuestion() const final { return true; }
    bool canHint() const final { return hintsRead_ < std::ssize(hints()) || !hinting_; }
    void hint() final;

protected:
    virtual void ask() = 0;
    virtual Phrase question() const { return level().task; }
    // Each gives more away than the one before.
    virtual std::vector<Phrase> hints() const = 0;
    virtual std::optional<Remark> verdictOn(int option) const = 0;

    void answer(int option, bool isRight);
    // The question stands again in place of a verdict or a hint.
    void askAgain();
    bool wasWrong(int option) const { return wrong_.contains(option); }
    bool wasRight(int option) const { return isRoundOver() && answered_ == option; }

private:
    void begin() final;
    std::optional<Remark> remark() const final;

    std::optional<int> answered_;
    std::set<int> wrong_;
    int hintsRead_ = 0;
    bool hinting_ = false;
};

// Where must the first disc go? It is answered by a button, or by making the move.
class FirstMoveQuestion final : public Question {
public:
    FirstMoveQuestion(const Preferences& preferences, int index);

    bool hasDetour() const override { return game_.firstDetour().has_value(); }
    bool takesMoves() const override { return game_.movesMade() == 0; }
    void choose(int option) override;

private:
    void ask() override { game_.begin(problem(), attemptAt(problem())); }
    std::vector<Phrase> hints() const override;
    std::optional<Remark> verdictOn(int option) const override;
    std::vector<Option> offered() const override;
    std::vector<Move> firstMoves() const { return problem().rules->legalMoves(problem().start); }
    // Where each disc must go first, from the largest down to this one.
    Phrase chainDownTo(int disc) const;
};

// Which of these moves is wasted? Each can be watched before it is named.
class WastedMoveQuestion final : public Question {
public:
    using Question::Question;

    void choose(int option) override;
    bool canConfirm() const override { return watched() >= 0 && !wasWrong(watched()); }
    void confirm() override { answer(watched(), isWasted(watched())); }

private:
    void ask() override;
    std::vector<Phrase> hints() const override;
    std::optional<Remark> verdictOn(int option) const override;
    std::vector<Option> offered() const override;
    Phrase count() const override { return movesSoFar(replay_.movesMade()); }
    int watched() const { return replay_.movesMade().clamped(0, shown_->movesRecorded()) - 1; }
    bool isWasted(int option) const { return shown_->costOf(option + 1) > 0; }

    std::optional<Attempt> shown_;
};

// How many moves will it take? After the right answer the board makes them.
class CountQuestion final : public Question {
public:
    using Question::Question;

    void choose(int option) override;

private:
    void ask() override;
    Phrase question() const override;
    std::vector<Phrase> hints() const override;
    std::optional<Remark> verdictOn(int option) const override;
    std::vector<Option> offered() const override;
    Phrase count() const override;
    // The fewest moves with so many discs fewer.
    Count fewestWithout(int discs) const;
    std::vector<Count> guesses() const;
};

} // namespace hanoi
