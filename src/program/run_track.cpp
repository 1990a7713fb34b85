#include "program/run_track.h"

#include "check/source/source_text.h"
#include "text/call_text.h"
#include "text/outside_text.h"

namespace hanoi::program {

Phrase nameOfCall(const Call& call, const Wording& wording) {
    return functionName(call).starts_with('<') ? Phrase::tr("The program", "as a caller")
                                               : signatureOf(wording, call);
}

Count RunTrack::length() const {
    return lastCall() ? lastCall()->movesMade()
                      : Count(std::ssize(run_->moves) + (run_->refusal ? 1 : 0));
}

bool RunTrack::isLast(const Spot& spot) const {
    return lastCall() ? spot.calls == lastCall() && !spot.lookedAt : spot.moves == length();
}

std::optional<Refusal> RunTrack::refusalAt(const Spot& spot) const {
    return spot.moves > std::ssize(run_->moves) ? run_->refusal : std::nullopt;
}

std::optional<Move> RunTrack::moveAt(const Spot& spot) const {
    if (const auto refusal = refusalAt(spot))
        return refusal->move;
    return legalMovesAt(spot) > 0 ? std::optional(run_->moves[legalMovesAt(spot) - 1])
                                  : std::nullopt;
}

std::optional<Path> RunTrack::culprit() const {
    return run_->culprit && lastCall() ? std::optional(run_->pathOf(run_->culprit->call))
                                       : std::nullopt;
}

Track::Printed RunTrack::printedAt(const Spot& spot, int mostLines) const {
    constexpr qsizetype kLongestLine = 300;
    const qsizetype end = spot.calls ? run_->printedAt(*spot.calls)
                                     : run_->printedThrough(spot.moves.clamped(0, kMostMoves));
    const qsizetype begin = std::max<qsizetype>(0, end - kLongestLine * (mostLines + 1));
    const check::SourceText text(run_->recording.output.mid(begin, end - begin));
    Printed printed;
    int line = text.lineCount();
    for (; line > 0 && printed.lines.size() < mostLines; --line) {
        if (!text.isBlank(line))
            printed.lines.prepend(
                printable(text.line(line).right(kLongestLine).replace(u'\t', u' ')));
    }
    printed.hasEarlier = begin > 0 || line > 0;
    std::optional<Cursor> before = spot.calls;
    printed.fresh = !before || (before->stepLineBack() && run_->printedAt(*before) < end) ? 1 : 0;
    return printed;
}

Phrase RunTrack::narrateMove(const Spot& spot, const Phrase& self, const Wording& wording) const {
    const Move move = *moveAt(spot);
    const int named = run_->printed[legalMovesAt(spot) - 1].piece;
    if (named == 0 || named == move.piece || wording.hasTwins())
        return Phrase::tr("%1 says: %2.").with(self, wording.instruction(move));
    return Phrase::tr("%1 means disc %2, but the top disc of %3 is disc %4, so that one moves.")
        .with(self, named, wording.peg(move.from), move.piece);
}

Phrase RunTrack::narrate(const Spot& spot, const Wording& wording) const {
    if (!spot.calls)
        return narrateMove(spot, Phrase::tr("The program", "as a caller"), wording);
    const Cursor& cursor = *spot.calls;
    const Frame& frame = *spot.frame();
    const Phrase self = nameOfCall(frame.node->call, wording);
    const auto callee = [&] { return nameOfCall(frame.part().callee->call, wording); };
    if (spot.lookedAt)
        return Phrase::tr("%1 waits for %2 to return.").with(self, callee());
    switch (cursor.event()) {
    case Cursor::Event::Call:
        return Phrase::tr("%1 begins, and its caller waits for it.").with(self);
    case Cursor::Event::Calling: return Phrase::tr("%1 is about to call %2.").with(self, callee());
    case Cursor::Event::Return: {
        const WrittenCall& returned = *frame.part().callee->call.written;
        return (returned.hasPromise && returned.keepsPromise
                    ? Phrase::tr("%1 has kept its promise, and returns.")
                    : Phrase::tr("%1 has returned."))
            .with(callee());
    }
    case Cursor::Event::Reckoning: return narrateLine(frame, self);
    case Cursor::Event::Move: break;
    }
    return narrateMove(spot, self, wording);
}

} // namespace hanoi::program
