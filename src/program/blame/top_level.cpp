#include "program/blame/top_level.h"

#include "program/blame/departures.h"
#include "program/blame/fault_lines.h"

namespace hanoi::program {
namespace {

// Past these, trying every other task for every phase would take long.
constexpr std::size_t kMostPhases = 16;
constexpr int kLargestTried = 10;

} // namespace

TopLevel::TopLevel(const Evidence& evidence, const Roles& roles, const Promises& promises)
    : evidence_(evidence), roles_(roles), promises_(promises) {
    if (promises.front())
        phases_.push_back({kNone, {.callee = 0}, *promises.front()});
    else
        gather(0);
    // A program that collects its moves prints them all out here.
    const auto isMove = [](const Phase& phase) { return phase.deed.move != kNone; };
    if (std::ranges::count_if(phases_, isMove) == std::ssize(evidence.printed))
        std::erase_if(phases_, isMove);
}

void TopLevel::gather(int call) {
    const auto leadsToRecursion = [&](int callee) {
        return std::ranges::any_of(deedsOf(evidence_.recording, promises_, callee),
                                   [](const Deed& deed) { return deed.callee != kNone; });
    };
    const std::vector<Deed> deeds = deedsOf(evidence_.recording, promises_, call);
    const std::vector<Act>& acts = evidence_.recording.calls[call].acts;
    auto deed = deeds.begin();
    for (auto act = acts.begin(); act != acts.end(); ++act) {
        const bool goesDeeper =
            act->callee != kNone && !promises_[act->callee] && leadsToRecursion(act->callee);
        if (goesDeeper)
            gather(act->callee);
        for (; deed != deeds.end() && (act + 1 == acts.end() || deed->time < act[1].time); ++deed) {
            if (goesDeeper)
                continue;
            const Move move = deed->move != kNone ? evidence_.printed[deed->move] : Move();
            phases_.push_back({call, *deed,
                               deed->callee != kNone
                                   ? *promises_[deed->callee]
                                   : Promise{move.piece, move.from, kScattered, move.to}});
        }
    }
}

std::optional<Promise> TopLevel::onlyCall() const {
    const bool isAll = phases_.size() == 1 && phases_[0].deed.callee != kNone &&
                       evidence_.problem.puzzle().twins != Twins::Ordered;
    return isAll ? std::optional(phases_[0].task) : std::nullopt;
}

Promise TopLevel::wholeTask() const {
    const auto [from, to] = evidence_.problem.ends();
    return {evidence_.sizeIsKnown ? evidence_.problem.variant.size : phases_[0].task.size, from,
            thirdPeg(from, to), to};
}

// The position before each phase, if together they are a shortest solution.
std::optional<std::vector<Position>> TopLevel::positionsOf(const std::vector<Phase>& phases) const {
    const Problem& problem = evidence_.problem;
    if (phases.size() > kMostPhases || problem.variant.size > kLargestTried)
        return std::nullopt;
    std::vector<Position> positions;
    Position position = problem.start;
    Count made;
    for (const auto& [maker, deed, task] : phases) {
        const bool isCall = deed.callee != kNone;
        if (isCall ? task.size > problem.variant.size || (task.size > 0 && !task.hasThreePegs())
                   : task.from < 0 || task.to < 0)
            return std::nullopt;
        positions.push_back(position);
        const std::vector<Move> moves = isCall ? task.moves(evidence_.discsOfEachSize())
                                               : std::vector{Move{0, task.from, task.to}};
        auto next = moves.begin();
        if (makeMoves(
                *problem.rules, position,
                [&] {
                    return next == moves.end() ? std::nullopt
                                               : std::optional(Move{0, next->from, next->to});
                },
                [&](Move) { ++next; }))
            return std::nullopt;
        made += std::ssize(moves);
    }
    const auto [from, to] = problem.ends();
    const bool solves = problem.rules->reached(position, problem.goal) &&
                        made == countWhole(problem.variant, from, to).moves;
    return solves ? std::optional(std::move(positions)) : std::nullopt;
}

std::optional<Promise> TopLevel::mended(std::size_t index) const {
    std::vector<Phase> phases = phases_;
    const bool isCall = phases[index].deed.callee != kNone;
    Promise& task = phases[index].task;
    for (int size = 0; size <= (isCall ? evidence_.problem.variant.size : 0); ++size) {
        CallPegs pegs{0, 1, 2};
        do {
            task = {isCall ? size : task.size, pegs[0], pegs[1], pegs[2]};
            if (positionsOf(phases))
                return task;
        } while (std::next_permutation(pegs.begin(), pegs.end()));
    }
    return std::nullopt;
}

Culprit TopLevel::culpritAt(const Phase& phase, Culprit::Slip slip, const Promise& needed) const {
    const Deed& deed = phase.deed;
    const bool isCall = deed.callee != kNone;
    const ProgramPart part = !isCall                       ? ProgramPart::Move
                             : slip == Culprit::Slip::Flag ? ProgramPart::Flag
                                                           : ProgramPart::TopCall;
    Culprit culprit{slip,       part,  isCall ? deed.callee : phase.maker, deed.time, 0,
                    phase.task, needed};
    culprit.line = isCall ? lineOfWrongTask(evidence_, roles_, culprit)
                          : lineOfWrongMove(evidence_, roles_, phase.maker, deed, culprit);
    return culprit;
}

std::optional<Culprit> TopLevel::wrongFlagOrLabel(const std::vector<Position>& positions) const {
    for (std::size_t index = 0; evidence_.checksLabels && index < phases_.size(); ++index) {
        const Phase& phase = phases_[index];
        Promise needed = phase.task;
        if (phase.deed.callee == kNone) {
            needed.size = topDisc(positions[index], needed.from);
            if (phase.task.size != 0 && phase.task.size != needed.size)
                return culpritAt(phase, Culprit::Slip::Label, needed);
            continue;
        }
        needed.reversed = (positions[index].reversedPairs() & bitOf(needed.size)) != 0;
        if (const auto slip = slipBetween(phase.task, needed))
            return culpritAt(phase, *slip, needed);
    }
    return std::nullopt;
}

int TopLevel::wrongness() const {
    if (const auto task = onlyCall()) {
        const auto slip = slipBetween(*task, wholeTask());
        return !slip ? 0 : slip == Culprit::Slip::Size ? 2 : 1;
    }
    const auto positions = positionsOf(phases_);
    return positions && !wrongFlagOrLabel(*positions) ? 0 : 1;
}

std::optional<Culprit> TopLevel::culprit() const {
    if (const auto task = onlyCall()) {
        const auto slip = slipBetween(*task, wholeTask());
        return slip ? std::optional(culpritAt(phases_[0], *slip, wholeTask())) : std::nullopt;
    }
    if (const auto positions = positionsOf(phases_))
        return wrongFlagOrLabel(*positions);
    std::vector<Culprit> mendings;
    for (std::size_t index = 0; index < std::min(phases_.size(), kMostPhases); ++index) {
        const Phase& phase = phases_[index];
        if (const auto needed = mended(index)) {
            const auto slip =
                phase.deed.callee != kNone ? slipBetween(phase.task, *needed) : Culprit::Slip::Move;
            mendings.push_back(culpritAt(phase, slip.value_or(Culprit::Slip::Pegs), *needed));
        }
    }
    return mendings.size() == 1 ? std::optional(mendings.front()) : std::nullopt;
}

} // namespace hanoi::program
