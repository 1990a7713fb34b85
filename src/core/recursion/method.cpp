#include "core/recursion/method.h"

#include "core/rules/tower_rules.h"

namespace hanoi {

std::vector<int> Call::sparePegs() const {
    std::vector<int> pegs;
    for (int peg = 0; peg < kMaxPegs; ++peg) {
        if ((spares & (1U << peg)) != 0)
            pegs.push_back(peg);
    }
    return pegs;
}

Call threePegCall(Routine routine, int last, int from, int to) {
    Call call{.routine = routine, .last = last, .from = from, .to = to};
    if (from != kScattered && to != kScattered && from != to)
        call.spares = 1U << thirdPeg(from, to);
    return call;
}

std::vector<Step> unlessNoneLeft(const Call& call, std::vector<Step> steps, std::string_view line) {
    const bool none = call.pieces() <= 0;
    if (none)
        steps.clear();
    steps.insert(steps.begin(), {Reckoning{none}, line, Purpose::NoneLeft});
    return steps;
}

} // namespace hanoi
