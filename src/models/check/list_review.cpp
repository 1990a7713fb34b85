#include "models/check/list_review.h"

#include "check/feedback.h"
#include "models/check/verdict_look.h"
#include "text/numbers.h"

namespace hanoi {
namespace {

Phrase describeSkipped(const std::vector<int>& lines) {
    constexpr std::size_t kMostNamed = 5;
    if (lines.empty())
        return {};
    if (lines.size() > kMostNamed)
        return Phrase::tr("%1 lines hold no move and were skipped.")
            .with(Count::fromBits(lines.size()));
    return Phrase::tr("Skipped: line(s) %1.", nullptr, static_cast<int>(lines.size()))
        .with(listOf({lines.begin(), lines.end()}));
}

// A list can name a ring or a peg that the board does not have.
bool canBeDrawn(const Move& move, const Problem& problem) {
    return move.piece >= 1 && move.lastPiece() <= problem.start.pieceCount() && move.to >= 0 &&
           move.to < problem.variant.places;
}

} // namespace

ListReview::ListReview(Preferences& preferences)
    : preferences_(preferences), board_(preferences), goalBoard_(preferences) {
    connect(&clock_, &QTimer::timeout, this, &ListReview::tick);
    connect(&board_, &Board::touched, this, &ListReview::pause);
    connect(&preferences, &Preferences::changed, this, [this] { publish(Change::Step); });
}

void ListReview::show(CheckedListPtr list, int run) {
    clock_.stop();
    list_ = std::move(list);
    run_ = std::clamp(run, 0, std::max(runs() - 1, 0));
    step_ = isJudged() ? walk().keyStep() : 0;
    better_.reset();
    if (showsGoal())
        goalBoard_.show(Scene::of(judgement()->problem, judgement()->problem.goal));
    publish(Change::Jump);
}

const check::Judgement* ListReview::judgement() const {
    return isJudged() ? &walk().judgement() : nullptr;
}

check::Verdict ListReview::verdictNow() const {
    return isJudged() ? judgement()->verdict : check::Verdict::Unreadable;
}

Wording ListReview::wording() const {
    return Wording(judgement()->problem.variant, preferences_.pegNames());
}

QString ListReview::puzzle() const {
    if (!isJudged())
        return {};
    const Problem& problem = judgement()->problem;
    const Phrase dot(QString("  ·  "));
    return (puzzleName(problem.puzzle()) + dot + wording().size(problem.variant.size) + dot +
            wording().ends(problem))
        .brief(preferences_.language());
}

QString ListReview::verdict() const {
    return check::nameOf(verdictNow()).capitalised().title(preferences_.language());
}

QString ListReview::sign() const {
    return signOf(verdictNow());
}

int ListReview::mood() const {
    return moodOf(verdictNow());
}

QString ListReview::feedback() const {
    if (!list_)
        return {};
    // The narration tells of the fault, so a diagnosis has the card to itself.
    const Phrase words = hasDiagnosis() ? check::explain(*judgement()->diagnosis)
                                        : check::feedback(list_->report, run_);
    return words.prose(preferences_.language());
}

QString ListReview::reading() const {
    if (!isJudged())
        return {};
    return check::readingOf(list_->report)
        .then(describeSkipped(list_->skipped[run_]))
        .brief(preferences_.language());
}

bool ListReview::hasMistake() const {
    return isJudged() && verdictNow() != check::Verdict::Optimal;
}

int ListReview::choiceStep() const {
    return walk().betterAt(step_).empty() ? walk().keyStep() : step_;
}

bool ListReview::hasBetter() const {
    return isJudged() && !walk().betterAt(choiceStep()).empty();
}

QString ListReview::counter() const {
    if (!isJudged())
        return {};
    return Phrase::tr("Move %1 of %2", "a list")
        .with(Count(step_), Count::fromBits(judgement()->moves))
        .brief(preferences_.language());
}

QString ListReview::narration() const {
    if (!isJudged())
        return {};
    const Phrase words =
        better_ ? Phrase::tr("The best move here: %1.").with(wording().instruction(*better_))
                : walk().narrate(step_, wording());
    return words.prose(preferences_.language());
}

int ListReview::tone() const {
    if (!isJudged())
        return static_cast<int>(Tone::Neutral);
    if (better_ || (step_ == lastStep() && !hasMistake()))
        return static_cast<int>(Tone::Good);
    return static_cast<int>(walk().isFault(step_) || walk().isDetour(step_) ? Tone::Warning
                                                                            : Tone::Neutral);
}

int ListReview::interval() const {
    return static_cast<int>((board_.isRings() ? 1800 : 1000) / preferences_.speed);
}

Scene ListReview::scene() const {
    const Problem& problem = judgement()->problem;
    Scene scene = Scene::of(problem, better_ ? walk().choiceAt(step_) : walk().positionAt(step_));
    if (problem.isWhole())
        scene.roles =
            Call{.from = problem.start.placeOf(1), .to = problem.goal.placeOf(1), .spares = ~0U};
    scene.showsRoute = true;
    if (better_) {
        problem.rules->make(scene.position, *better_);
        scene.spotlight = better_;
    } else if (step_ > 0) {
        if (const Move move = walk().moveAt(step_); canBeDrawn(move, problem)) {
            scene.spotlight = move;
            if (walk().isRefused(step_))
                scene.refusal = judgement()->fault->refusal;
        }
    }
    return scene;
}

void ListReview::publish(Change change) {
    if (isJudged())
        board_.show(scene(), change, std::min(interval() * 85 / 100, 1500));
    if (clock_.interval() != interval())
        clock_.setInterval(interval());
    const bool hasLine = isJudged() && lastStep() > 0;
    lines_.show(list_, !hasLine ? 0 : step_ > 0 ? walk().lineAt(step_) : walk().lineAt(1) - 1);
    emit changed();
}

void ListReview::arrive(int step) {
    const bool isNear = std::abs(step - step_) <= 1 && !better_;
    step_ = step;
    better_.reset();
    if (!isNear)
        publish(Change::Jump);
    publish(walk().isRefused(step_) ? Change::Refusal : Change::Step);
}

void ListReview::showRun(int run) {
    if (run >= 0 && run < runs())
        show(list_, run);
}

void ListReview::goTo(int step) {
    if (!isJudged())
        return;
    clock_.stop();
    arrive(std::clamp(step, 0, lastStep()));
}

void ListReview::goToLine(int line) {
    if (!isJudged())
        return;
    if (const auto run = static_cast<int>(list_->runAt(line)); run != run_)
        show(list_, run);
    const int step = walk().stepFrom(line);
    goTo(walk().hasMoveOn(line) ? step : step - 1);
}

void ListReview::goToMistake() {
    if (!isJudged())
        return;
    goTo(walk().keyStep() - 1);
    board_.show(scene());
    goTo(walk().keyStep());
}

void ListReview::toggleBetter() {
    if (!hasBetter())
        return;
    if (better_) {
        goTo(step_);
        return;
    }
    clock_.stop();
    step_ = choiceStep();
    board_.show(Scene::of(judgement()->problem, walk().choiceAt(step_)));
    better_ = walk().betterAt(step_).front();
    publish(Change::Step);
}

void ListReview::togglePlaying() {
    if (playing() || lastStep() == 0) {
        pause();
        return;
    }
    clock_.start();
    if (step_ == lastStep())
        arrive(0);
    else
        tick();
}

void ListReview::pause() {
    clock_.stop();
    emit changed();
}

void ListReview::leadUpToMistake() {
    constexpr int kRunUp = 6;
    if (!hasMistake() || lastStep() == 0 || preferences_.reducedMotion)
        return;
    clock_.start();
    arrive(std::max(0, walk().keyStep() - kRunUp));
}

void ListReview::tick() {
    const int next = step_ + 1;
    // A detour that comes before an illegal move is marked, but is not what the verdict is about.
    if (next == lastStep() || next == walk().keyStep())
        clock_.stop();
    arrive(next);
}

} // namespace hanoi
