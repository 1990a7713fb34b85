#include "core/program/run.h"

#include "core/rules/tower_rules.h"

namespace hanoi {
namespace {

// How far below zero a program without a base case is followed.
constexpr int kLowestSize = -4;

class ProgramMethod final : public Method {
public:
    ProgramMethod(const Program& program, int discs) : program_(program), discs_(discs) {}

    std::string_view listing() const override { return "classic"; }
    Call root() const override { return call(discs_, program_.top); }
    bool carryOut(const Call& /*call*/, Position& /*position*/) const override { return false; }
    bool keepsIdleCalls() const override { return true; }

    std::vector<Step> expand(const Call& self) const override {
        const int n = self.last;
        if (n == (program_.base == BaseCase::None ? kLowestSize : 0))
            return {};
        if (n == 1 && program_.base == BaseCase::One)
            return {{Move{1, self.from, self.to}, "base", Purpose::Base}};
        const CallPegs pegs{self.from, thirdPeg(self.from, self.to), self.to};
        std::vector<Step> steps;
        const auto moveIf = [&](MoveOrder order) {
            const Move move{n, pegIn(pegs, program_.move[0]), pegIn(pegs, program_.move[1])};
            if (program_.order == order && n > 0)
                steps.push_back({move, "move", Purpose::Freed});
        };
        moveIf(MoveOrder::Before);
        steps.push_back({call(n - 1, handedOn(pegs, program_.first)), "clear", Purpose::Clear});
        if (program_.base == BaseCase::None)
            return steps; // That call never returns, so nothing after it runs.
        moveIf(MoveOrder::Between);
        steps.push_back(
            {call(n - 1, handedOn(pegs, program_.second)), "rebuild", Purpose::Rebuild});
        moveIf(MoveOrder::After);
        return steps;
    }

private:
    Call call(int discs, const CallPegs& pegs) const {
        const bool namesItsMove = program_.base == BaseCase::One && program_.move == Program().move;
        return threePegCall(namesItsMove ? Routine::Hanoi : Routine::Written, discs, pegs[0],
                            pegs[2]);
    }

    Program program_;
    int discs_;
};

} // namespace

Problem towerProblem(int discs, int from, int to) {
    return Problem::between({&defaultPuzzle(), discs, 3}, from, to);
}

Run runProgram(const Program& program, const Problem& problem) {
    const auto method = std::make_shared<ProgramMethod>(program, problem.variant.size);
    Run run{Cursor(std::make_shared<Recursion>(problem.rules, method, problem.start))};
    run.positions.push_back(problem.start);
    const auto isTooDeep = [&] { return run.stop.stack().back().node->call.last == kLowestSize; };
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
