#include "models/compare/lane.h"

#include "core/request.h"
#include "models/common/preferences.h"
#include "text/numbers.h"

namespace hanoi {

Lane::Lane(const Preferences& preferences)
    : problem_(*resolve({})), cursor_(solve(problem_)), board_(preferences) {
    connect(&preferences, &Preferences::changed, this, &Lane::changed);
}

Language Lane::language() const {
    return board_.preferences().language();
}

void Lane::load(const Problem& problem) {
    problem_ = problem;
    cursor_ = Cursor(solve(problem));
}

void Lane::showMove(const Count& move, Change change, int duration) {
    cursor_.seek(std::min(move, total()));
    board_.show(Scene::of(problem_, cursor_.position()), change, duration);
    emit changed();
}

QString Lane::name() const {
    return methodName(problem_.variant).brief(language());
}

QString Lane::counter() const {
    return (roughly(cursor_.movesMade()) + QString(" / ") + roughly(total())).brief(language());
}

QString Lane::standing() const {
    return describe(tallyOf(problem_, *cursor_.recursion()).standing).brief(language());
}

} // namespace hanoi
