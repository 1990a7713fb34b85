#include "program/blame/evidence.h"

namespace hanoi::program {
namespace {

void addDeeds(const Recording& recording, const Promises& promises, int call, int outerLine,
              std::vector<Deed>& deeds) {
    for (const Act& act : recording.calls[call].acts) {
        const int line = outerLine > 0 ? outerLine : act.line;
        if (act.move != kNone)
            deeds.push_back({line, act.time, kNone, act.move, call, act.line});
        else if (act.callee != kNone && promises[act.callee])
            deeds.push_back({line, act.time, act.callee});
        else if (act.callee != kNone)
            addDeeds(recording, promises, act.callee, line, deeds);
    }
}

} // namespace

std::vector<Move> Promise::moves(int each) const {
    std::vector<Move> all;
    forEachPrinted(Program{.base = BaseCase::Zero}, size, {from, spare, to}, [&](Move move) {
        all.insert(all.end(), each, move);
        return true;
    });
    return all;
}

bool isSameFunction(const Activation& one, const Activation& other) {
    return one.head == other.head && one.function == other.function &&
           one.given.size() == other.given.size();
}

Promises promisesOf(const Recording& recording, const Roles& roles) {
    Promises promises;
    for (const Activation& call : recording.calls) {
        std::optional<Promise>& promise = promises.emplace_back();
        if (!isSameFunction(call, recording.calls[roles.example]))
            continue;
        const auto pegAt = [&](int index) {
            return index == kNone ? kScattered
                                  : roles.pegOf.value(keyOf(call.given[index]), kScattered);
        };
        const int size = call.given[roles.size].text.toShort() + (roles.countsFromZero ? 1 : 0);
        promise = {roles.countsTwins && size > 0 ? pairOf(size) : size, pegAt(roles.pegs[0]),
                   pegAt(roles.pegs[1]), pegAt(roles.pegs[2])};
        if (roles.pegs[1] == kNone && promise->from >= 0 && promise->to >= 0 &&
            promise->from != promise->to)
            promise->spare = thirdPeg(promise->from, promise->to);
        if (roles.flag != kNone) {
            const QString value = call.given[roles.flag].text.toLower();
            promise->reversed = (value == "true" || value == "1") == roles.flagMeansReversed;
        }
    }
    return promises;
}

std::vector<Deed> deedsOf(const Recording& recording, const Promises& promises, int call) {
    std::vector<Deed> deeds;
    addDeeds(recording, promises, call, 0, deeds);
    return deeds;
}

} // namespace hanoi::program
