#include "session/session.h"

#include "core/request.h"

#include <QScopedValueRollback>

namespace hanoi {

Session::Session() : problem_(*resolve({})), game_(wholeAttempt()) {
    connect(&replay_, &Replay::changed, this,
            [this](Change change) { forward(Activity::Watch, change); });
    connect(&game_, &Game::changed, this,
            [this](Change change) { forward(Activity::Play, change); });
    connect(&tables_, &TableBuilder::built, this, [this](const SolverPtr& solver) {
        adoptSolver(solver);
        emit changed(Change::Step);
    });
    setProblem(Problem(problem_));
}

void Session::forward(Activity source, Change change) {
    if (source == activity_ && !rearranging_)
        emit changed(change);
}

void Session::setProblem(const Problem& problem) {
    {
        const QScopedValueRollback quiet(rearranging_, true);
        const bool sameTable = problem.byBestMethod().variant == problem_.byBestMethod().variant &&
                               problem.goal == problem_.goal;
        if (!sameTable) {
            tables_.cancel();
            solver_.reset();
        }
        problem_ = problem;
        // Whatever is ready before its first report of progress is not worth a thread.
        if (!solver_ && !tables_.isRunning())
            solver_ = problem_.makeSolver([](double) { return false; });
        watch(solution(), problem_.goal);
        game_.begin(wholeAttempt());
        prepareSolver();
    }
    emit changed(Change::Jump);
}

void Session::prepareSolver() {
    const bool needed = activity_ == Activity::Play || !problem_.isWhole();
    if (needed && !solver_ && problem_.isExact() && !tables_.isRunning())
        tables_.build(problem_);
}

void Session::adoptSolver(const SolverPtr& solver) {
    const QScopedValueRollback quiet(rearranging_, true);
    solver_ = solver;
    game_.setSolver(solver_);
    if (!replay_.cursor())
        watch(solution(), problem_.goal);
}

SolverPtr Session::solverFor(const Position& goal) const {
    Problem other = problem_;
    other.goal = goal;
    return goal == problem_.goal ? solver_ : other.makeSolver();
}

std::optional<Cursor> Session::solution() const {
    const RecursionPtr recursion = problem_.solution(solver_.get());
    return recursion ? std::optional(Cursor(recursion)) : std::nullopt;
}

Attempt Session::wholeAttempt() const {
    const Problem best = problem_.byBestMethod();
    const RecursionPtr way = best.solution(solver_.get());
    return {best, way ? std::optional(Cursor(way)) : std::nullopt, solver_};
}

Attempt Session::attemptBetween(const Cursor& way, const Position& goal) const {
    Problem part = problem_.byBestMethod();
    part.start = way.position();
    part.goal = goal;
    return {part, goal == watchedGoal_ ? std::optional(way) : std::nullopt, solverFor(goal)};
}

void Session::watch(std::optional<Cursor> cursor, const Position& goal) {
    watchedGoal_ = goal;
    replay_.load(std::move(cursor));
}

void Session::switchPuzzle(const Puzzle& sibling) {
    const Position kept = position();
    Problem problem = problem_;
    problem.variant.puzzle = &sibling;
    problem.rules = sibling.makeRules(problem.variant);
    setProblem(problem);
    if (kept == problem_.start)
        return;
    {
        const QScopedValueRollback quiet(rearranging_, true);
        Cursor cursor = *replay_.cursor();
        cursor.seek(cursor.recursion()->moves() - solver_->distance(kept));
        watch(cursor.position() == kept ? cursor : Cursor(solver_->plan(kept)), problem_.goal);
        if (activity_ == Activity::Play)
            game_.begin(attemptBetween(*replay_.cursor(), problem_.goal));
    }
    emit changed(Change::Jump);
}

void Session::setActivity(Activity activity) {
    {
        const QScopedValueRollback quiet(rearranging_, true);
        replay_.pause();
        game_.stopReplay();
        activity_ = activity;
        prepareSolver();
    }
    emit changed(Change::Jump);
}

Position Session::position() const {
    if (activity_ == Activity::Play)
        return game_.attempt().position();
    return replay_.cursor() ? replay_.cursor()->position() : problem_.start;
}

const Position& Session::goal() const {
    return activity_ == Activity::Play ? game_.attempt().problem().goal : watchedGoal_;
}

bool Session::isPartial() const {
    if (goal() != problem_.goal)
        return true;
    if (activity_ == Activity::Play)
        return game_.attempt().problem().start != problem_.start;
    return replay_.cursor() && replay_.cursor()->recursion()->start() != problem_.start;
}

void Session::returnToWhole() {
    if (activity_ == Activity::Play)
        game_.begin(wholeAttempt());
    else
        watch(solution(), problem_.goal);
}

void Session::showFromHere() {
    if (!game_.plan())
        return;
    // The attempt's way is the shortest known, so that is what the title must name.
    problem_ = problem_.byBestMethod();
    const Attempt& attempt = game_.attempt();
    watch(attempt.wayHere().value_or(*game_.plan()), attempt.problem().goal);
    setActivity(Activity::Watch);
}

void Session::tryFromHere() {
    const auto& cursor = replay_.cursor();
    const Attempt& attempt = game_.attempt();
    // An attempt that already stands here keeps its history.
    if (cursor &&
        (cursor->position() != attempt.position() || attempt.problem().goal != watchedGoal_))
        game_.begin(attemptBetween(*cursor, watchedGoal_));
    setActivity(Activity::Play);
}

void Session::practise(const Stage& stage) {
    if (!replay_.cursor())
        return;
    Cursor begin = *replay_.cursor();
    Cursor end = begin;
    begin.seek(stage.begin);
    end.seek(stage.end);
    game_.begin(attemptBetween(begin, end.position()));
    setActivity(Activity::Play);
}

} // namespace hanoi
