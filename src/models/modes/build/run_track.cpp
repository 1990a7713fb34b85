#include "models/modes/build/run_track.h"

#include "text/call_text.h"
#include "text/numbers.h"
#include "text/objections.h"

namespace hanoi {
namespace {

// What a program has just done. It claims no purpose for the step, since the program may be wrong.
Phrase narrateRun(const Run& run, const Cursor& cursor, const Wording& wording) {
    const auto& stack = cursor.stack();
    const QString self = signatureOf(wording, stack.back().node->call);
    if (cursor.atStart())
        return Phrase::tr("Run your program, or step through it. Tap any blank to change it.");
    if (cursor.event() == Cursor::Event::Move) {
        const Move move =
            run.moves.at(cursor.movesMade().clamped(1, static_cast<int>(run.moves.size())) - 1);
        const int named = stack.back().part().move.piece;
        if (named == move.piece)
            return Phrase::tr("%1 says: %2.").with(self, wording.instruction(move));
        return Phrase::tr("%1 means disc %2, but the top disc of %3 is disc %4, so that one moves.")
            .with(self, named, wording.peg(move.from), move.piece);
    }
    const QString caller = signatureOf(wording, stack[stack.size() - 2].node->call);
    if (cursor.event() == Cursor::Event::Return)
        return Phrase::tr("%1 returns to %2.").with(self, caller);
    return Phrase::tr("%1 calls %2, and waits for it.").with(caller, self);
}

Remark verdictOnRun(const Run& run, const Problem& problem, std::optional<int> failsAt,
                    const Wording& wording, bool reasons) {
    const QString target = wording.peg(problem.goal.placeOf(1));
    const Call& call = run.stop.stack().back().node->call;
    Phrase text;
    switch (run.ending) {
    case Run::Ending::Illegal:
        text = Phrase::tr("%1 tries %2.")
                   .with(signatureOf(wording, call), wording.move(run.refusal->move))
                   .then(reasons ? explain(wording, *run.refusal)
                                 : Phrase::tr("That move is not allowed. Why not?"));
        break;
    case Run::Ending::Endless:
        text = Phrase::tr(
            "n = 0, −1, −2… With no base case every call makes another, so none ever returns and the stack overflows.");
        break;
    case Run::Ending::WrongPeg:
        text = Phrase::tr("Every move was legal, but the tower stands on %1, not on %2.")
                   .with(wording.peg(run.positions.back().placeOf(1)), target);
        break;
    case Run::Ending::Unsolved:
        text =
            Phrase::tr("Every move was legal, but the program has ended without the tower on %1.")
                .with(target);
        break;
    case Run::Ending::Solved:
        if (!failsAt)
            return {Phrase::tr("Solved in %1. Your program is right for any number of discs!")
                        .with(moveCount(std::ssize(run.moves))),
                    Tone::Good};
        text = Phrase::tr("It works at this size, but only by luck. Try it with %1.")
                   .with(wording.size(*failsAt));
    }
    return {text, Tone::Warning};
}

} // namespace

RunTrack::RunTrack(const Program& program, const Problem& problem, Run run)
    : Track(problem, run.stop), run_(std::move(run)),
      failsAt_(failingSize(program, problem.ends().first, problem.ends().second)) {}

std::optional<Move> RunTrack::moveAt(const Spot& spot) const {
    if (const auto refusal = refusalAt(spot))
        return refusal->move;
    return legalMovesAt(spot) > 0 ? std::optional(run_.moves[legalMovesAt(spot) - 1])
                                  : std::nullopt;
}

Remark RunTrack::remarkAt(const Spot& spot, const Wording& wording, Disclosure disclosure) const {
    if (spot.calls == run_.stop)
        return verdictOnRun(run_, problem(), failsAt_, wording, disclosure.reasons);
    return {narrateRun(run_, *spot.calls, wording)};
}

std::optional<Refusal> RunTrack::refusalAt(const Spot& spot) const {
    return spot.calls == run_.stop ? run_.refusal : std::nullopt;
}

} // namespace hanoi
