#include "models/modes/compare/lane.h"

#include "text/numbers.h"

namespace hanoi {

Lane::Lane(const Preferences& preferences)
    : ViewModel(preferences),
      desk_(preferences, transport_,
            {.roles = Framing::Roles::None, .light = Framing::Light::None}) {
    include(desk_);
    follow(desk_, &ViewModel::updated);
}

void Lane::load(const Problem& problem) {
    transport_.load(methodTrack(problem, solve(problem), problem.goal));
}

QString Lane::counter() const {
    return brief(roughly(transport_.movesMade()) + QString(" / ") + roughly(total()));
}

QString Lane::standing() const {
    const auto [from, to] = problem().ends();
    return label(describe(countWhole(problem().variant, from, to).standing));
}

} // namespace hanoi
