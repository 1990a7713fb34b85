#include "models/modes/levels/questions.h"

#include "text/numbers.h"

namespace hanoi {
namespace {

// An attempt's moves with nothing said about them, since a game would give the wasted one away.
class UnjudgedTrack final : public Track {
public:
    explicit UnjudgedTrack(const Attempt& attempt) : Track(attempt.problem()), attempt_(attempt) {}

    Count length() const override { return attempt_.movesRecorded(); }
    Position positionAt(const Spot& spot) const override {
        return attempt_.positionAfter(madeAt(spot));
    }
    std::optional<Move> moveAt(const Spot& spot) const override {
        return madeAt(spot) > 0 ? std::optional(attempt_.move(madeAt(spot))) : std::nullopt;
    }
    Remark remarkAt(const Spot& /*spot*/, const Wording& /*wording*/,
                    Disclosure /*disclosure*/) const override {
        return {};
    }

private:
    int madeAt(const Spot& spot) const { return spot.moves.clamped(0, attempt_.movesRecorded()); }

    Attempt attempt_;
};

} // namespace

void Question::begin() {
    answered_.reset();
    wrong_.clear();
    hintsRead_ = 0;
    hinting_ = false;
    ask();
}

void Question::hint() {
    hintsRead_ = std::min(hintsRead_ + 1, static_cast<int>(hints().size()));
    hinting_ = true;
    update();
}

void Question::answer(int option, bool isRight) {
    answered_ = option;
    hinting_ = false;
    if (isRight) {
        finishRound(static_cast<int>(wrong_.size()), hintsRead_);
    } else {
        wrong_.insert(option);
        update();
    }
}

void Question::askAgain() {
    answered_.reset();
    hinting_ = false;
    update();
}

std::optional<Remark> Question::remark() const {
    if (hinting_)
        return Remark{hints()[hintsRead_ - 1]};
    if (answered_)
        return verdictOn(*answered_);
    // The desk explains a move that the rules refuse.
    return game_.refusal() ? std::nullopt : std::optional(Remark{question()});
}

FirstMoveQuestion::FirstMoveQuestion(const Preferences& preferences, int index)
    : Question(preferences, index) {
    showGame();
    connect(&game_, &Game::arrived, this, [this] {
        if (game_.movesMade() == 0) {
            askAgain();
        } else if (!isRoundOver()) {
            const std::vector<Move> moves = firstMoves();
            answer(
                static_cast<int>(std::ranges::find(moves, game_.attempt().move(1)) - moves.begin()),
                game_.attempt().costOf(1) == 0);
        }
    });
}

void FirstMoveQuestion::choose(int option) {
    if (isRoundOver())
        return;
    game_.transport().seek(0);
    game_.play(firstMoves()[option]);
}

Phrase FirstMoveQuestion::chainDownTo(int disc) const {
    std::map<int, int> firstPegs;
    forEachMove(solve(problem())->root(), [&](Move move) {
        firstPegs.emplace(move.piece, move.to);
        return true;
    });
    const int largest = problem().variant.size;
    Phrase chain =
        Phrase::tr("Disc %1 must go to %2").with(largest, wording().peg(firstPegs[largest]));
    for (int next = largest - 1; next >= disc; --next)
        chain =
            Phrase::tr("%1, so %2 goes to %3").with(chain, next, wording().peg(firstPegs[next]));
    return chain;
}

std::vector<Phrase> FirstMoveQuestion::hints() const {
    std::vector<Phrase> steps;
    for (int disc = problem().variant.size; disc > 1; --disc)
        steps.push_back(
            Phrase::tr("%1. Where must disc %2 wait?").with(chainDownTo(disc), disc - 1));
    return steps;
}

std::optional<Remark> FirstMoveQuestion::verdictOn(int option) const {
    if (wasWrong(option))
        return std::nullopt;
    return Remark{Phrase::tr("Yes! %1.").with(chainDownTo(1)), Tone::Good};
}

std::vector<Challenge::Option> FirstMoveQuestion::offered() const {
    std::vector<Option> options;
    for (const Move move : firstMoves()) {
        const int option = static_cast<int>(options.size());
        options.push_back({wording().route(move.from, move.to), label(wording().instruction(move)),
                           move.piece, wasRight(option), wasWrong(option)});
    }
    return options;
}

void WastedMoveQuestion::ask() {
    Attempt attempt = attemptAt(problem());
    for (const Move move : round().moves)
        attempt.play(attempt.movesRecorded(), move);
    shown_ = attempt;
    desk_.setFraming({.roles = Framing::Roles::None, .flagsGoal = true});
    replay_.load(std::make_shared<UnjudgedTrack>(attempt));
}

void WastedMoveQuestion::choose(int option) {
    if (!isRoundOver())
        askAgain();
    replay_.seek(option);
    replay_.seek(option + 1, Change::Step);
}

std::vector<Phrase> WastedMoveQuestion::hints() const {
    const Move wasted = shown_->move(*shown_->firstDetour(shown_->movesRecorded()));
    return {level().tip,
            Phrase::tr("Disc %1 did not need to go from %2 to %3.")
                .with(wasted.piece, wording().peg(wasted.from), wording().peg(wasted.to))};
}

std::optional<Remark> WastedMoveQuestion::verdictOn(int option) const {
    const Phrase said =
        isWasted(option)
            ? Phrase::tr("Yes! Before that move there were %1 to go, and after it there were %2.")
            : Phrase::tr("That one helped: before it there were %1 to go, and after it only %2.");
    return Remark{said.with(*shown_->distanceAfter(option), *shown_->distanceAfter(option + 1)),
                  isWasted(option) ? Tone::Good : Tone::Warning};
}

std::vector<Challenge::Option> WastedMoveQuestion::offered() const {
    std::vector<Option> options;
    for (int option = 0; option < shown_->movesRecorded(); ++option) {
        const Move move = shown_->move(option + 1);
        options.push_back({wording().route(move.from, move.to), label(wording().instruction(move)),
                           move.piece, option == watched(), wasWrong(option)});
    }
    return options;
}

void CountQuestion::ask() {
    desk_.setFraming(
        {.roles = Framing::Roles::None, .light = Framing::Light::None, .flagsGoal = true});
    replay_.load(methodTrack(problem(), solve(problem()), problem().goal));
}

void CountQuestion::choose(int option) {
    constexpr int kShowTime = 8000;
    if (isRoundOver())
        return;
    answer(option, guesses()[option] == fewestWithout(0));
    if (!isRoundOver())
        return;
    replay_.holdPace(kShowTime / fewestWithout(0).clamped(1, kShowTime));
    preferences().reducedMotion() ? replay_.finish() : replay_.play();
}

Count CountQuestion::fewestWithout(int discs) const {
    Variant variant = problem().variant;
    variant.size -= discs;
    return countWhole(variant, problem().ends().first, problem().ends().second).moves;
}

// The wrong ones are what a pupil might think: that the count grows evenly, doubles or trebles.
std::vector<Count> CountQuestion::guesses() const {
    const Count fewest = fewestWithout(0);
    const Count smaller = fewestWithout(1);
    const Count even = smaller * 2 - fewestWithout(2);
    // The answer does not stand in the same place from one size to the next.
    const std::set<Count> all{fewest, smaller * 2, fewest + 1,
                              problem().variant.size % 2 == 1 ? even : smaller * 3};
    return {all.begin(), all.end()};
}

Phrase CountQuestion::question() const {
    const int size = problem().variant.size;
    return Phrase::tr("%1 take at least %2 moves. How many do %3 take?")
        .with(wording().size(size - 1), fewestWithout(1), wording().size(size))
        .then(level().task);
}

std::vector<Phrase> CountQuestion::hints() const {
    return {level().tip, Phrase::tr("What is %1?").with(partsOfCount())};
}

std::optional<Remark> CountQuestion::verdictOn(int option) const {
    if (!wasWrong(option))
        return Remark{
            Phrase::tr("Yes! %1 = %2. Count along!").with(partsOfCount(), fewestWithout(0)),
            Tone::Good};
    const Count guess = guesses()[option];
    return Remark{
        (guess < fewestWithout(0)
             ? Phrase::tr(
                   "%1 is too few. The small tower alone takes %2 each time. What else moves?")
             : Phrase::tr("%1 is too many. The small tower takes only %2 each time."))
            .with(guess, fewestWithout(1)),
        Tone::Warning};
}

std::vector<Challenge::Option> CountQuestion::offered() const {
    std::vector<Option> options;
    for (const Count& guess : guesses()) {
        const int option = static_cast<int>(options.size());
        options.push_back({grouped(guess, language()), grouped(guess, language()), 0,
                           wasRight(option), wasWrong(option)});
    }
    return options;
}

Phrase CountQuestion::count() const {
    return isRoundOver() ? movesSoFar(replay_.movesMade()) : Phrase();
}

} // namespace hanoi
