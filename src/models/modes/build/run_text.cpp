#include "models/modes/build/run_text.h"

#include "text/call_text.h"
#include "text/objections.h"

namespace hanoi {
namespace {

Phrase faultOfBase(const Program& program) {
    if (program.base == BaseCase::None)
        return Phrase::tr("With no base case, even the call for n = 0 makes another.");
    if (program.base == BaseCase::Zero)
        return Phrase::tr("The base case moves a disc, though n is 0.");
    return program.action == BaseAction::Return
               ? Phrase::tr("The base case returns without moving its disc.")
               : Phrase::tr("The base case does not return, so the call goes on.");
}

} // namespace

Phrase narrateRun(const Run& run, const Cursor& cursor, const Wording& wording) {
    if (cursor.atStart())
        return Phrase::tr("Run your program, or step through it. Tap any blank to change it.");
    const auto& stack = cursor.stack();
    const QString self = signatureOf(wording, stack.back().node->call);
    switch (cursor.event()) {
    case Cursor::Event::Call:
        return Phrase::tr("%1 begins, and %2 waits for it.")
            .with(self, signatureOf(wording, stack[stack.size() - 2].node->call));
    case Cursor::Event::Calling:
        return Phrase::tr("%1 is about to call %2.")
            .with(self, signatureOf(wording, cursor.callee()->call));
    case Cursor::Event::Return:
        return Phrase::tr("%1 has returned to %2.")
            .with(signatureOf(wording, cursor.callee()->call), self);
    case Cursor::Event::Reckoning:
        return (stack.back().part().reckoning->holds
                    ? Phrase::tr("%1 meets the test of the base case, and returns.")
                    : Phrase::tr("%1 does not meet the test of the base case, and goes on."))
            .with(self);
    case Cursor::Event::Move: break;
    }
    const Move move =
        run.moves.at(cursor.movesMade().clamped(1, static_cast<int>(run.moves.size())) - 1);
    const int named = stack.back().part().move.piece;
    if (named == move.piece)
        return Phrase::tr("%1 says: %2.").with(self, wording.instruction(move));
    return Phrase::tr("%1 means disc %2, but the top disc of %3 is disc %4, so that one moves.")
        .with(self, named, wording.peg(move.from), move.piece);
}

Phrase symptomOf(const Run& run, const Problem& problem, const Wording& wording) {
    const QString target = wording.peg(problem.goal.placeOf(1));
    switch (run.ending) {
    case Run::Ending::Illegal: return explain(wording, *run.refusal);
    case Run::Ending::Endless: return Phrase::tr("The calls never stop, so the stack overflows.");
    case Run::Ending::WrongPeg:
        return Phrase::tr("The tower stands on %1, not on %2.")
            .with(wording.peg(run.positions.back().placeOf(1)), target);
    default: return Phrase::tr("The program has ended without the tower on %1.").with(target);
    }
}

Phrase causeOf(const Program& program, const Culprit& culprit, const Wording& wording) {
    const Call& call = culprit.call;
    const Call& needed = culprit.needed;
    switch (culprit.part) {
    case ProgramPart::Base: return faultOfBase(program);
    case ProgramPart::Move:
        return Phrase::tr("The marked call had to %1.")
            .with(wording.instruction({call.last, call.from, call.to}));
    case ProgramPart::Order:
        return (program.order == MoveOrder::Before
                    ? Phrase::tr("The marked call moves disc %1 too early.")
                    : Phrase::tr("The marked call leaves disc %1 until too late."))
            .with(call.last);
    default: break;
    }
    if (call.last != needed.last)
        return Phrase::tr("The marked call was given n = %1, where %2 was needed.")
            .with(call.last, needed.last);
    return Phrase::tr("The marked call was given %1, where %2 was needed.")
        .with(wording.route(call.from, call.to), wording.route(needed.from, needed.to));
}

} // namespace hanoi
