#include "core/methods/scripted.h"
#include "session/session.h"

namespace hanoi {
namespace {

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

SavedAttempt Session::savedAttempt() const {
    const Attempt& attempt = game_.attempt();
    SavedAttempt saved{problem_, attempt.problem().start, attempt.problem().goal};
    if (const auto way = attempt.wayAtStart();
        way && saved.isPartial() && saved.goal == problem_.goal)
        saved.way = outlineOf(*way);
    for (int number = 1; number <= attempt.movesRecorded(); ++number)
        saved.moves.push_back(attempt.move(number));
    saved.made = attempt.movesMade();
    saved.hints = game_.hintsUsed();
    return saved;
}

void Session::restore(const SavedAttempt& saved) {
    setProblem(saved.whole);
    std::optional<Cursor> way;
    for (const Problem& by : {problem_, problem_.byBestMethod()}) {
        if (!way && saved.way && saved.goal == problem_.goal)
            way = wayFrom(saved.start, *saved.way, by.solution(solver_.get()));
    }
    Attempt attempt =
        saved.isPartial() ? Attempt(saved.part(), way, solverFor(saved.goal)) : wholeAttempt();
    for (const Move move : saved.moves)
        attempt.play(move);
    attempt.goTo(saved.made);
    game_.begin(std::move(attempt), saved.hints);
    setActivity(Activity::Play);
}

} // namespace hanoi
