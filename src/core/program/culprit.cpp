#include "core/program/culprit.h"

namespace hanoi {
namespace {

// What the call that the frame is at should be, if the frame's own task is right.
Call rightCallOf(const Frame& caller) {
    const Call& self = caller.node->call;
    const bool isFirst = caller.part().purpose == Purpose::Clear;
    const CallPegs pegs = handedOn(pegsOf(self), isFirst ? Program().first : Program().second);
    return threePegCall(self.routine, self.last - 1, pegs[0], pegs[2]);
}

// With no discs to move, the pegs do not matter.
bool isSameTask(const Call& one, const Call& other) {
    return one.last == other.last && (one.last == 0 || pegsOf(one) == pegsOf(other));
}

// The part that makes the top frame's present line a wrong one, if any does.
std::optional<ProgramPart> wrongLine(const Program& program, const Frame& frame) {
    const int n = frame.node->call.last;
    if (frame.at == Frame::kEntered)
        return program.base == BaseCase::None && n == 0 ? std::optional(ProgramPart::Base)
                                                        : std::nullopt;
    const Part& part = frame.part();
    const bool isBase = part.purpose == Purpose::Base || (part.reckoning && part.reckoning->holds);
    if (isBase && program.action != rightAction(program.base))
        return ProgramPart::Base;
    // Around calls with no discs, the order does not matter.
    if (n > 1 && ((part.purpose == Purpose::Freed && program.order == MoveOrder::Before) ||
                  (part.purpose == Purpose::Rebuild && program.order == MoveOrder::After)))
        return ProgramPart::Order;
    if (part.purpose == Purpose::Freed && program.move != Program().move)
        return ProgramPart::Move;
    return std::nullopt;
}

} // namespace

std::optional<Culprit> culpritOf(const Program& program, const Problem& problem, const Run& run) {
    if (run.ending == Run::Ending::Solved)
        return std::nullopt;
    for (Cursor cursor(run.stop.recursion()); !cursor.atEnd(); cursor.stepLine()) {
        const auto& stack = cursor.stack();
        const Call& call = stack.back().node->call;
        if (cursor.atStart()) {
            const auto [from, to] = problem.ends();
            if (const Call task = threePegCall(call.routine, call.last, from, to);
                !isSameTask(call, task))
                return Culprit{ProgramPart::TopCall, {}, call, task};
        } else if (cursor.event() == Cursor::Event::Call) {
            const Frame& caller = stack[stack.size() - 2];
            const bool isFirst = caller.part().purpose == Purpose::Clear;
            if (const Call task = rightCallOf(caller); !isSameTask(call, task))
                return Culprit{isFirst ? ProgramPart::FirstCall : ProgramPart::SecondCall,
                               cursor.path(), call, task};
        }
        if (const auto part = wrongLine(program, stack.back()))
            return Culprit{*part, cursor.path(), call, call};
    }
    return std::nullopt;
}

} // namespace hanoi
