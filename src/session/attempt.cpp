#include "session/attempt.h"

#include "core/methods/scripted.h"

namespace hanoi {

Attempt::Attempt(Problem problem, std::optional<Cursor> way, SolverPtr solver)
    : problem_(std::move(problem)), way_(way ? way->recursion() : nullptr),
      solver_(std::move(solver)), turns_{Turn{{}, problem_.start}} {
    if (way)
        turns_.front().anchor = way->movesMade();
    judge(turns_.front());
}

void Attempt::setSolver(SolverPtr solver) {
    solver_ = std::move(solver);
    for (Turn& turn : turns_)
        judge(turn);
}

std::optional<Refusal> Attempt::play(int made, Move move) {
    const auto next = problem_.rules->apply(positionAfter(made), move);
    if (!next)
        return next.error();
    Turn turn{problem_.rules->resolve(positionAfter(made), move), *next};
    cutAfter(made);
    if (solver_) {
        locate(turn);
    } else {
        track(turn);
        judge(turn);
    }
    turns_.push_back(std::move(turn));
    return std::nullopt;
}

Cursor Attempt::wayAt(const Count& move) const {
    Cursor cursor(way_);
    cursor.seek(move);
    return cursor;
}

// With exact distances there is only one move of the way that a position can be.
void Attempt::locate(Turn& turn) const {
    const auto isAt = [&](const Count& move) {
        return way_ && move >= 0 && move <= way_->moves() &&
               wayAt(move).position() == turn.position;
    };
    const Turn& last = turns_.back();
    turn.anchor = last.anchor + 1;
    if (isOnShortestWay(last) && isAt(turn.anchor)) {
        turn.distance = *last.distance - 1;
        return;
    }
    judge(turn);
    turn.anchor = way_ ? way_->moves() - *turn.distance : 0;
    turn.strayed = isAt(turn.anchor) ? 0 : 1;
}

bool Attempt::isOnShortestWay(const Turn& turn) const {
    return way_ && turn.strayed == 0 && way_->moves() - turn.anchor == turn.distance;
}

void Attempt::track(Turn& turn) const {
    if (!way_)
        return;
    const Turn& last = turns_.back();
    // The student may go on along the way, turn back on it, or join it again further on.
    constexpr int kLookAhead = 40;
    const int reach = std::min(last.strayed + 1, kLookAhead);
    for (int ahead = -1; ahead <= reach + 1; ++ahead) {
        // The last try is the place that an equally short way of any length would lead to.
        const Count move = last.anchor + (ahead > reach ? last.strayed + 1 : ahead);
        if (move >= 0 && move <= way_->moves() && wayAt(move).position() == turn.position) {
            turn.anchor = move;
            return;
        }
    }
    turn.anchor = last.anchor;
    turn.strayed = last.strayed + 1;
    turn.parent = movesRecorded();
    // Coming back to a position of the same detour cuts the loop out of it.
    for (int index = movesRecorded(); turns_[index].strayed > 0; index = turns_[index].parent) {
        if (turns_[index].position == turn.position) {
            turn.strayed = turns_[index].strayed;
            turn.parent = turns_[index].parent;
        }
    }
}

void Attempt::judge(Turn& turn) const {
    if (problem_.rules->reached(turn.position, problem_.goal))
        turn.distance = 0;
    else if (solver_)
        turn.distance = solver_->distance(turn.position);
    else if (way_)
        turn.distance = way_->moves() - turn.anchor + turn.strayed;
}

std::optional<Count> Attempt::costOf(int number) const {
    if (!isExact())
        return std::nullopt;
    return *distanceAfter(number) + 1 - *distanceAfter(number - 1);
}

bool Attempt::followsWay(int number) const {
    return way_ && turns_[number].strayed == 0 && turns_[number].anchor > turns_[number - 1].anchor;
}

std::optional<int> Attempt::firstDetour(int made) const {
    std::optional<int> left;
    for (int number = 1; number <= made && distanceAfter(made); ++number) {
        const bool onTime = *distanceAfter(number) + number <= *distanceAfter(0);
        if (onTime)
            left.reset(); // Only a bound can recover: the way taken was equally short after all.
        else if (!left)
            left = number;
    }
    return left;
}

std::optional<Stretch> Attempt::detourAt(int number, int made, bool withReason) const {
    const auto isDetour = [&](int move) {
        return isExact() && move >= 1 && move <= made &&
               *distanceAfter(move) >= *distanceAfter(move - 1);
    };
    if (!isDetour(number))
        return std::nullopt;
    int first = number;
    while (isDetour(first - 1))
        --first;
    int last = first;
    Move largest = move(first);
    while (isDetour(last + 1))
        largest = move(++last).piece > largest.piece ? move(last) : largest;
    return Stretch{
        static_cast<std::size_t>(first), static_cast<std::size_t>(last),
        *distanceAfter(last) + (last - first + 1) - *distanceAfter(first - 1),
        withReason ? reasonFor(problem_, *solver_, positionAfter(first - 1), move(first), largest)
                   : DetourReason()};
}

std::optional<Cursor> Attempt::wayAfter(int made) const {
    const Turn& turn = turns_[made];
    if (!isOnShortestWay(turn))
        return std::nullopt;
    return wayAt(turn.anchor);
}

std::optional<Cursor> Attempt::wayAtStart() const {
    return way_ ? std::optional(wayAt(turns_.front().anchor)) : std::nullopt;
}

RecursionPtr Attempt::plan(int made) const {
    const auto here = wayAfter(made);
    // A table knows no recursion, so the known way tells more for as long as it is as short.
    if (solver_ && (!here || problem_.puzzle().tableLimit == nullptr))
        return solver_->plan(positionAfter(made));
    if (!way_)
        return nullptr;
    if (here && here->atStart())
        return way_;
    std::vector<Move> wayBack;
    const Rules& rules = *problem_.rules;
    for (int index = made; turns_[index].strayed > 0; index = turns_[index].parent) {
        for (const Move move : rules.legalMoves(turns_[index].position)) {
            if (*rules.apply(turns_[index].position, move) == turns_[turns_[index].parent].position)
                wayBack.push_back(move);
        }
    }
    const Count& anchor = isSolvedAfter(made) ? way_->moves() : turns_[made].anchor;
    if (isSolvedAfter(made))
        wayBack.clear();
    return std::make_shared<Recursion>(problem_.rules, resumeMethod(wayBack, wayAt(anchor)),
                                       positionAfter(made));
}

} // namespace hanoi
