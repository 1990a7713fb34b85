#include "core/program/run.h"

#include "core/rules/tower_rules.h"

#include <set>

namespace hanoi {
namespace {

int sizeOfCall(int n, CallSize size) {
    return size == CallSize::Same ? n : n - (size == CallSize::OneLess ? 1 : 2);
}

class ProgramMethod final : public Method {
public:
    ProgramMethod(const Program& program, int discs) : program_(program), discs_(discs) {
        const bool stops = program.base != BaseCase::None && program.action != BaseAction::Move;
        for (int n = baseSize(); stops && n <= discs; ++n) {
            if (n == baseSize() || (returning_.contains(sizeOfCall(n, program.firstSize)) &&
                                    returning_.contains(sizeOfCall(n, program.secondSize))))
                returning_.insert(n);
        }
    }

    std::string_view listing() const override { return "classic"; }
    Call root() const override { return call(discs_, program_.top, 0); }
    bool carryOut(const Call& /*call*/, Position& /*position*/) const override { return false; }
    bool keepsIdleCalls() const override { return true; }

    // A recursion that never stops is followed well past where a right one would turn back.
    bool isTooDeep(const Call& call) const { return call.depth == std::max(10, discs_ + 5); }

    std::vector<Step> expand(const Call& self) const override {
        if (isTooDeep(self))
            return {};
        const int n = self.last;
        std::vector<Step> steps;
        if (program_.base != BaseCase::None) {
            const bool holds = n == baseSize();
            if (holds && program_.action != BaseAction::Return)
                steps.push_back({Move{1, self.from, self.to}, "base", Purpose::Base});
            else
                steps.push_back({Reckoning{holds}, "base", Purpose::NoneLeft});
            if (holds && program_.action != BaseAction::Move)
                return steps;
        }
        const CallPegs pegs = pegsOf(self);
        const auto moveIf = [&](MoveOrder order) {
            const Move move{n, pegIn(pegs, program_.move[0]), pegIn(pegs, program_.move[1])};
            if (program_.order == order)
                steps.push_back({move, "move", Purpose::Freed});
        };
        // Nothing runs after a call that never returns.
        const auto returnsFrom = [&](CallSize size, const CallRoles& roles, std::string_view line,
                                     Purpose purpose) {
            const Call callee = call(sizeOfCall(n, size), handedOn(pegs, roles), self.depth);
            steps.push_back({callee, line, purpose});
            return callee.depth == 0;
        };
        moveIf(MoveOrder::Before);
        if (!returnsFrom(program_.firstSize, program_.first, "clear", Purpose::Clear))
            return steps;
        moveIf(MoveOrder::Between);
        if (returnsFrom(program_.secondSize, program_.second, "rebuild", Purpose::Rebuild))
            moveIf(MoveOrder::After);
        return steps;
    }

private:
    int baseSize() const { return program_.base == BaseCase::One ? 1 : 0; }

    Call call(int discs, const CallPegs& pegs, int callerDepth) const {
        const bool namesItsMove = program_.base == BaseCase::One && program_.move == Program().move;
        Call call =
            threePegCall(namesItsMove ? Routine::Hanoi : Routine::Written, discs, pegs[0], pegs[2]);
        call.depth = returning_.contains(discs) ? 0 : callerDepth + 1;
        return call;
    }

    Program program_;
    int discs_;
    std::set<int> returning_; // Each n for which a call returns.
};

} // namespace

CallPegs pegsOf(const Call& call) {
    return {call.from, thirdPeg(call.from, call.to), call.to};
}

Problem towerProblem(int discs, int from, int to) {
    return Problem::between({&defaultPuzzle(), discs, 3}, from, to);
}

Run runProgram(const Program& program, const Problem& problem) {
    const auto method = std::make_shared<ProgramMethod>(program, problem.variant.size);
    Run run{Cursor(std::make_shared<Recursion>(problem.rules, method, problem.start))};
    run.positions.push_back(problem.start);
    const auto isTooDeep = [&] {
        return !run.stop.atEnd() && method->isTooDeep(run.stop.stack().back().node->call);
    };
    const auto next = [&]() -> std::optional<Move> {
        while (run.stop.stepIn() && !isTooDeep()) {
            if (run.stop.event() == Cursor::Event::Move)
                return run.stop.stack().back().part().move;
        }
        return std::nullopt;
    };
    Position last = problem.start;
    run.refusal = makeMoves(*problem.rules, last, next, [&](Move move) {
        run.moves.push_back(move);
        run.positions.push_back(last);
    });
    if (run.refusal || isTooDeep()) {
        run.ending = run.refusal ? Run::Ending::Illegal : Run::Ending::Endless;
    } else if (last != problem.goal) {
        const bool elsewhere = last.commonPlace() && last != problem.start;
        run.ending = elsewhere ? Run::Ending::WrongPeg : Run::Ending::Unsolved;
    }
    return run;
}

std::optional<int> failingSize(const Program& program, int from, int to) {
    constexpr int kSizesThatDecide = 5;
    for (int discs = 1; discs <= kSizesThatDecide; ++discs) {
        if (runProgram(program, towerProblem(discs, from, to)).ending != Run::Ending::Solved)
            return discs;
    }
    return std::nullopt;
}

} // namespace hanoi
