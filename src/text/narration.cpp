#include "text/narration.h"

#include "text/call_text.h"
#include "text/numbers.h"

namespace hanoi {
namespace {

using Event = Cursor::Event;

// The frame's own next move or, with -1, its latest.
const Move* ownMove(const Frame& frame, int direction) {
    for (int index = frame.at + direction; index >= 0 && index < frame.partCount();
         index += direction) {
        if (const Part& part = frame.node->parts[index]; part.isMove())
            return &part.move;
    }
    return nullptr;
}

Phrase piecesOf(const Wording& wording, const Call& call) {
    return wording.pieces(call.first, call.last);
}

// What is true of the board, and is the reason for the call that the frame is at.
Phrase groundsForCall(const Wording& wording, const Frame& frame) {
    const BoardWords& words = wording.words();
    const Call& self = frame.node->call;
    const Call& callee = frame.part().callee->call;
    const Move* coming = ownMove(frame, 1);
    switch (frame.part().purpose) {
    case Purpose::Clear:
    case Purpose::Unlock:
        return words.isHeld(wording, coming != nullptr ? coming->lastPiece() : callee.last + 1);
    case Purpose::Align: return Phrase::tr("Ring 1 differs from ring 2.");
    case Purpose::Restore: return words.isHeld(wording, self.last - 1);
    case Purpose::Carry:
        return words.outcomeOf(wording, frame.node->parts[frame.at - 1].callee->call);
    case Purpose::Rebuild:
        return words.outcomeOf(wording,
                               Call{.first = callee.last + 1, .last = self.last, .to = self.to});
    case Purpose::Settle: return words.outcomeOf(wording, *ownMove(frame, -1));
    default: return {};
    }
}

Phrase narrateCalling(const Wording& wording, const Frame& frame) {
    if (frame.part().quiet)
        return Phrase::tr("This line makes its call even though there is nothing for it to move.");
    return groundsForCall(wording, frame)
        .then(Phrase::tr("This line asks another call to %1.")
                  .with(taskOf(wording, frame.part().callee->call)));
}

// Which pegs have a different role in the callee, where it has the same three as its caller.
Phrase tradeOfRoles(const Wording& wording, const Call& caller, const Call& callee) {
    if (caller.from == kScattered || caller.to == kScattered || callee.from == kScattered)
        return {};
    std::vector<Phrase> traded;
    for (int peg = 0; peg < wording.variant().places; ++peg) {
        if (roleOf(caller, peg).isEmpty() != roleOf(callee, peg).isEmpty())
            return {};
        if (roleOf(caller, peg) != roleOf(callee, peg))
            traded.emplace_back(wording.peg(peg));
    }
    if (traded.size() == 2)
        return Phrase::tr("Pegs %1 and %2 trade roles.").with(traded[0], traded[1]);
    return traded.empty() ? Phrase() : Phrase::tr("Each peg has a new role.");
}

Phrase narrateEntry(const Wording& wording, const Frame& caller) {
    const Call& call = caller.part().callee->call;
    if (caller.part().quiet)
        return Phrase::tr("A new call begins, and its own n is %1.").with(callSize(wording, call));
    const Phrase task = taskOf(wording, call);
    const Purpose purpose = caller.part().purpose;
    const Move* coming = ownMove(caller, 1);
    Phrase text = Phrase::tr("A new call must %1.").with(task);
    if (call.swapped)
        return text.then(Phrase::tr("Its bottom pair starts swapped."));
    if ((purpose == Purpose::Clear || purpose == Purpose::Unlock) && coming != nullptr)
        text = Phrase::tr("To free %1, a new call must %2.")
                   .with(wording.piece(coming->lastPiece()), task);
    else if (purpose == Purpose::Carry)
        text = Phrase::tr("With one peg fewer, a new call must %1.").with(task);
    return text.then(tradeOfRoles(wording, caller.node->call, call));
}

Phrase narrateReturn(const Wording& wording, const Frame& frame) {
    const Phrase outcome = frame.part().quiet
                               ? Phrase::tr("Nothing has moved.")
                               : wording.words().outcomeOf(wording, frame.part().callee->call);
    const bool isLast = frame.at + 1 == frame.partCount();
    return outcome.then(
        (isLast ? Phrase::tr("That call has returned, and the one for %1 has no line left.")
                : Phrase::tr("That call has returned, so the one for %1 goes on."))
            .with(piecesOf(wording, frame.node->call)));
}

Phrase narrateLoop(const Wording& wording, const Call& call, bool holds) {
    if (call.routine == Routine::FollowTable)
        return holds ? Phrase::tr("The goal is not reached yet, so the loop goes round.")
                     : Phrase::tr("The goal is reached, so the loop ends.");
    const Phrase largest = wording.hasTwins() ? Phrase::tr("pair %1").with(callSize(wording, call))
                                              : wording.piece(call.last);
    return (holds ? Phrase::tr("%1 has not arrived, so the loop goes round.")
                  : Phrase::tr("%1 has arrived, so the loop ends."))
        .with(largest.capitalised());
}

Phrase narrateReckoning(const Wording& wording, const Frame& frame) {
    const Call& call = frame.node->call;
    const bool holds = frame.part().reckoning->holds;
    const int n = callSize(wording, call);
    const Phrase size = wording.size(std::max(n, 0));
    switch (frame.part().purpose) {
    case Purpose::NoneLeft:
        return holds
                   ? Phrase::tr(
                         "Here n is %1, with nothing to move. This is the base case, so the call returns.")
                         .with(n)
                   : Phrase::tr("This call has %1 to deal with, so it does not return yet.")
                         .with(size);
    case Purpose::OnlyOne:
        return Phrase::tr(
                   "This call has %1, not just one. That is not the base case, so it goes on.")
            .with(size);
    case Purpose::Together:
        if (n == 2)
            return holds ? Phrase::tr("Rings 1 and 2 save a move by going together.")
                         : Phrase::tr("Here rings 1 and 2 would save nothing by going together.");
        [[fallthrough]];
    case Purpose::OnlyTwo:
        return Phrase::tr("This call has %1, not two, so it goes on.").with(size);
    case Purpose::Straight:
        return (holds ? Phrase::tr("A disc may go straight from %1 to %2.")
                      : Phrase::tr("No disc may go straight from %1 to %2, so it takes two hops."))
            .with(wording.peg(call.from), wording.peg(call.to));
    case Purpose::Split:
        return Phrase::tr("This call chooses to park %1.")
            .with(piecesOf(wording, frame.nextCall()));
    case Purpose::Park:
        return Phrase::tr("Of its spare pegs, this call chooses %1 to park on.")
            .with(wording.peg(frame.nextCall().to));
    case Purpose::NextHop:
        return Phrase::tr("The next hop is %1, so any smaller discs must stand on %2.")
            .with(wording.move(*ownMove(frame, 1)), wording.peg(frame.nextCall().to));
    case Purpose::Key:
        return n == 1
                   ? Phrase::tr("Ring 1 has no ring before it, so it needs nothing.")
                   : Phrase::tr("Ring %1 can move only when ring %2 is the one ring on before it.")
                         .with(n, n - 1);
    default: return narrateLoop(wording, call, holds);
    }
}

} // namespace

Phrase narrate(const Wording& wording, const Cursor& cursor) {
    const Node& root = cursor.recursion()->root();
    if (root.moves == 0)
        return Phrase::tr("The goal is already reached, so no move is needed.");
    if (cursor.atStart())
        return Phrase::tr("The task: %1.").with(taskOf(wording, root.call));
    if (cursor.atEnd())
        return Phrase::tr("Every call has returned. The task is done in %1.")
            .with(moveCount(root.moves));
    const auto& stack = cursor.stack();
    switch (cursor.event()) {
    case Event::Call: return narrateEntry(wording, stack[stack.size() - 2]);
    case Event::Reckoning: return narrateReckoning(wording, stack.back());
    case Event::Calling: return narrateCalling(wording, stack.back());
    case Event::Return: return narrateReturn(wording, stack.back());
    case Event::Move: break;
    }
    const Part& part = stack.back().part();
    return wording.words()
        .reasonFor(wording, part)
        .then(part.line == "base" ? Phrase::tr("This is the base case.") : Phrase());
}

Phrase narrateWaiting(const Wording& wording, const Frame& frame) {
    return Phrase::tr("This call must %1. It waits for the one that it made to return.")
        .with(taskOf(wording, frame.node->call));
}

Phrase subGoalOf(const Wording& wording, const Frame& caller) {
    const Phrase task = taskOf(wording, caller.part().callee->call);
    const Move* coming = ownMove(caller, 1);
    switch (caller.part().purpose) {
    case Purpose::Clear:
        if (coming == nullptr)
            return Phrase::tr("To uncover the larger discs, first %1.").with(task);
        return Phrase::tr("To clear the way for %1, first %2.")
            .with(wording.piece(coming->piece), task);
    case Purpose::Unlock:
    case Purpose::Align:
        return Phrase::tr("To unlock %1, first %2.").with(wording.piece(coming->lastPiece()), task);
    default: return Phrase::tr("Next, %1.").with(task);
    }
}

} // namespace hanoi
