#include "text/detour_text.h"

namespace hanoi {
namespace {

Phrase aimOf(const Wording& wording, const DetourReason& reason) {
    const Gathering& gathering = *reason.gathering;
    const Phrase discs = wording.pieces(gathering.first, gathering.last);
    const QString peg = wording.peg(gathering.peg);
    if (!reason.makesRoomFor)
        return Phrase::tr("Every disc must end on %1.").with(peg);
    const Phrase larger = wording.piece(reason.makesRoomFor->piece);
    const QString next = wording.peg(reason.makesRoomFor->to);
    if (reason.kind == DetourReason::Kind::Aim)
        return Phrase::tr("With %1 on %2, %3 could go to %4.").with(discs, peg, larger, next);
    return (gathering.last == 1 ? Phrase::tr("%1 must reach %2, so %3 is needed on %4.")
                                : Phrase::tr("%1 must reach %2, so %3 are needed on %4."))
        .with(larger.capitalised(), next, discs, peg);
}

} // namespace

Phrase explain(const Wording& wording, const DetourReason& reason) {
    const Phrase made = wording.move(reason.made);
    const Phrase better = wording.move(reason.better);
    switch (reason.kind) {
    case DetourReason::Kind::Needed:
        return aimOf(wording, reason)
            .then(Phrase::tr("%1 went to %2 instead.")
                      .with(wording.piece(reason.largest.piece).capitalised(),
                            wording.peg(reason.largest.to)));
    case DetourReason::Kind::Aim:
        return aimOf(wording, reason)
            .then(Phrase::tr("That way began with %1, not %2.").with(better, made));
    case DetourReason::Kind::WrongWay:
        return Phrase::tr(
                   "This puzzle has only one road, and %1 turned back along it. The way on was %2.")
            .with(made, better);
    case DetourReason::Kind::PastGoal: return Phrase::tr("The goal was already reached.");
    case DetourReason::Kind::Better: break;
    }
    if (reason.better.paired)
        return Phrase::tr("Rings 1 and 2 could have gone together, in one move.");
    if (reason.made.paired)
        return Phrase::tr("Only ring %1 had to move, not both.").with(reason.better.piece);
    return Phrase::tr("%1 brought the goal no nearer. The shorter way was to %2.")
        .with(made, wording.instruction(reason.better));
}

Phrase adviceFrom(const Wording& wording, const DetourReason& reason) {
    return reason.gathering
               ? aimOf(wording, reason)
               : Phrase::tr("The shorter way is to %1.").with(wording.instruction(reason.better));
}

} // namespace hanoi
