#include "program/blanks_run.h"

namespace hanoi::program {
namespace {

class BlanksPlayer {
public:
    BlanksPlayer(const Program& program, const Problem& problem)
        : program_(program), run_{problem} {}

    Run play() {
        run_.overflows = !call(run_.problem.variant.size, program_.top);
        run_.recording = recorder_.finish(output_, Recording::Cut::None);
        run_.replay();
        run_.isRight =
            !run_.overflows && !run_.refusal && run_.positions.back() == run_.problem.goal;
        return std::move(run_);
    }

private:
    void move(int line, Move made) {
        recorder_.line(line);
        output_ += QByteArray::fromStdString(run_.problem.printed(made)) + '\n';
        recorder_.printed(output_.size());
        recorder_.top().acts.back().move = static_cast<int>(run_.printed.size());
        run_.printed.push_back(made);
    }

    // False if it never returns.
    bool call(int n, const CallPegs& pegs) {
        const auto letter = [&](int role) { return QString(pegLetter(pegs[role])); };
        recorder_.call("hanoi", HeadLine,
                       {{"n", QString::number(n)},
                        {"source", letter(0)},
                        {"spare", letter(1)},
                        {"target", letter(2)}});
        if (recorder_.depth() == deepestShown(run_.problem) || !runBody(n, pegs))
            return false;
        recorder_.leave();
        return true;
    }

    bool runBody(int n, const CallPegs& pegs) {
        if (program_.base != BaseCase::None) {
            const bool holds = n == (program_.base == BaseCase::One ? 1 : 0);
            if (holds && program_.action != BaseAction::Return)
                move(BaseLine, {1, pegs[0], pegs[2]});
            else
                recorder_.line(BaseLine);
            if (holds && program_.action != BaseAction::Move)
                return true;
        }
        const auto moveIf = [&](MoveOrder order) {
            if (program_.order == order)
                move(MoveLine, {n, pegIn(pegs, program_.move[0]), pegIn(pegs, program_.move[1])});
            return true;
        };
        const auto returnsFrom = [&](int line, CallSize size, const CallRoles& roles) {
            recorder_.line(line);
            return call(size == CallSize::Same ? n : n - (size == CallSize::OneLess ? 1 : 2),
                        handedOn(pegs, roles));
        };
        return moveIf(MoveOrder::Before) &&
               returnsFrom(FirstLine, program_.firstSize, program_.first) &&
               moveIf(MoveOrder::Between) &&
               returnsFrom(SecondLine, program_.secondSize, program_.second) &&
               moveIf(MoveOrder::After);
    }

    const Program& program_;
    Run run_;
    Recorder recorder_;
    QByteArray output_;
};

} // namespace

Run runBlanks(const Program& program, const Problem& problem) {
    Run run = BlanksPlayer(program, problem).play();
    const Outline none;
    Understanding found =
        understandAs({problem, run.recording, run.printed, none},
                     {.pegs = {1, 2, 3}, .pegOf = {{"A", 0}, {"B", 1}, {"C", 2}}});
    // The task is in plain sight, so a wrong top call is the first thing to go wrong.
    if (found.atTop)
        found.departures.clear();
    addCalls(run, none, found, Routine::Hanoi);
    return run;
}

std::optional<int> failingSize(const Program& program, int from, int to) {
    constexpr int kSizesThatDecide = 5;
    for (int discs = 1; discs <= kSizesThatDecide; ++discs) {
        if (!BlanksPlayer(program, towerProblem(discs, from, to)).play().isRight)
            return discs;
    }
    return std::nullopt;
}

} // namespace hanoi::program
