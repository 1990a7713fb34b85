#include "session/session.h"

#include "core/methods/scripted.h"
#include "core/request.h"

namespace hanoi {
namespace {

// Nothing unless the outline really leads from `start` onto this solution.
std::optional<Cursor> wayFrom(const Position& start, const KnownWay& known,
                              const RecursionPtr& solution) {
    if (!solution || known.left > solution->moves())
        return std::nullopt;
    Position joined = start;
    for (const Move move : known.back)
        solution->rules()->make(joined, move);
    Cursor cursor(solution);
    cursor.seek(solution->moves() - known.left);
    if (cursor.position() != joined)
        return std::nullopt;
    if (known.back.empty())
        return cursor;
    return Cursor(
        std::make_shared<Recursion>(solution->rules(), resumeMethod(known.back, cursor), start));
}

} // namespace

Session::Session(Complaint complain) : problem_(*resolve({})), tables_(std::move(complain)) {
    setProblem(Problem(problem_));
}

void Session::setProblem(const Problem& problem) {
    const bool sameTable = problem.byBestMethod().variant == problem_.byBestMethod().variant &&
                           problem.goal == problem_.goal;
    if (!sameTable) {
        tables_.cancel();
        solver_.reset();
    }
    const bool differs = std::exchange(problem_, problem) != problem_;
    // Whatever is ready before its first report of progress is not worth a thread.
    if (!solver_ && !tables_.isRunning())
        solver_ = problem_.makeSolver([](double) { return false; });
    watchWhole();
    playWhole();
    if (!problem_.isWhole())
        prepareSolver();
    if (differs)
        emit problemChanged();
}

void Session::prepareSolver() {
    if (solver_ || !problem_.isExact() || tables_.isRunning())
        return;
    tables_.start([this, problem = problem_](const Progress& progress) -> Worker::Finish {
        return [this, solver = problem.makeSolver(progress)] { adoptSolver(solver); };
    });
}

void Session::adoptSolver(const SolverPtr& solver) {
    solver_ = solver;
    game_.setSolver(solver_);
    if (!replay_.cursor())
        watchWhole();
    emit solverBuilt();
}

SolverPtr Session::solverFor(const Position& goal) const {
    Problem other = problem_;
    other.goal = goal;
    return goal == problem_.goal ? solver_ : other.makeSolver();
}

Cursor Session::wayThrough(const Position& position) const {
    Cursor cursor(problem_.solution(solver_.get()));
    cursor.seek(cursor.recursion()->moves() - solver_->distance(position));
    return cursor.position() == position ? cursor : Cursor(solver_->plan(position));
}

void Session::switchPuzzle(const Puzzle& sibling) {
    const Position watched = replay_.position();
    const Position played = game_.position();
    Problem problem = problem_;
    problem.variant.puzzle = &sibling;
    problem.rules = sibling.makeRules(problem.variant);
    setProblem(problem);
    if (watched != problem_.start)
        watch(wayThrough(watched), Change::Jump);
    if (played != problem_.start)
        playFrom(wayThrough(played), problem_.goal, true);
}

void Session::watchWhole() {
    const RecursionPtr solution = problem_.solution(solver_.get());
    replay_.load(solution ? methodTrack(problem_, solution, problem_.goal)
                          : stillTrack(problem_, Phrase::tr("Searching for the shortest way…")));
}

void Session::watch(const Cursor& cursor, Change change) {
    replay_.load(methodTrack(problem_, cursor.recursion(), problem_.goal), Spot::of(cursor),
                 change);
}

void Session::showMove(const Problem& problem, const Count& move) {
    problem == problem_ ? watchWhole() : setProblem(problem);
    replay_.seek(move);
}

bool Session::showFromHere() {
    if (!game_.plan())
        return false;
    const Attempt& attempt = game_.attempt();
    const Cursor cursor = attempt.wayAfter(game_.movesMade()).value_or(*game_.plan());
    // The attempt's way is the shortest known, so that is what the title must name.
    replay_.load(methodTrack(problem_.byBestMethod(), cursor.recursion(), attempt.problem().goal),
                 Spot::of(cursor));
    return true;
}

Attempt Session::wholeAttempt() const {
    const Problem best = problem_.byBestMethod();
    const RecursionPtr way = best.solution(solver_.get());
    return {best, way ? std::optional(Cursor(way)) : std::nullopt, solver_};
}

void Session::begin(Game& game) const {
    game.begin(problem_, wholeAttempt());
}

void Session::playFrom(const Cursor& way, const Position& goal, bool wayLeadsThere) {
    Problem part = problem_.byBestMethod();
    part.start = way.position();
    part.goal = goal;
    game_.begin(problem_,
                {part, wayLeadsThere ? std::optional(way) : std::nullopt, solverFor(goal)});
}

void Session::tryFromHere() {
    const Position& goal = replay_.track().goal();
    // A game that already stands here keeps its history.
    if (replay_.cursor() &&
        (replay_.position() != game_.position() || game_.attempt().problem().goal != goal))
        playFrom(*replay_.cursor(), goal, true);
}

void Session::practise(const Stage& stage) {
    const Track& track = replay_.track();
    if (!track.lastCall())
        return;
    const Position goal = track.positionAt(track.spotAt(stage.end));
    playFrom(*track.spotAt(stage.begin).calls, goal, goal == track.goal());
}

void Session::restore(const SavedAttempt& saved) {
    setProblem(saved.whole);
    resume(game_, saved);
}

void Session::resume(Game& game, const SavedAttempt& saved) const {
    std::optional<Cursor> way;
    for (const Problem& by : {problem_, problem_.byBestMethod()}) {
        if (!way && saved.way && saved.goal == problem_.goal)
            way = wayFrom(saved.start, *saved.way, by.solution(solver_.get()));
    }
    Attempt attempt =
        saved.isPartial() ? Attempt(saved.part(), way, solverFor(saved.goal)) : wholeAttempt();
    for (const Move move : saved.moves)
        attempt.play(attempt.movesRecorded(), move);
    game.begin(saved.whole, std::move(attempt), saved.made, saved.hints);
    game.setPlayer(saved.name);
}

} // namespace hanoi
