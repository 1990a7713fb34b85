#include "text/narration.h"

#include "text/call_text.h"
#include "text/numbers.h"

namespace hanoi {
namespace {

// The move that a clearing call makes room for, if its caller makes that move itself.
const Move* comingMove(const Frame& caller) {
    for (int index = caller.at + 1; index < caller.partCount(); ++index) {
        if (const Part& part = caller.node->parts[index]; part.callee == nullptr)
            return &part.move;
    }
    return nullptr;
}

Phrase narrateCall(const Wording& wording, const Frame& caller) {
    const Phrase task = taskOf(wording, caller.part().callee->call);
    const Move* coming = comingMove(caller);
    switch (caller.part().purpose) {
    case Purpose::Clear:
        if (coming == nullptr)
            return Phrase::tr("To uncover the larger discs, first %1.").with(task);
        return Phrase::tr("To clear the way for %1, first %2.")
            .with(wording.piece(coming->piece), task);
    case Purpose::Carry:
        return Phrase::tr("The smaller discs are parked. With one peg fewer, %1.").with(task);
    case Purpose::Rebuild:
        return Phrase::tr("The larger discs are in place, so now %1.").with(task);
    case Purpose::Unlock:
        if (coming == nullptr)
            break;
        return Phrase::tr("To unlock %1, first %2.").with(wording.piece(coming->lastPiece()), task);
    case Purpose::Restore:
        return Phrase::tr("The next ring needs its neighbour on, so %1 again.").with(task);
    default: break;
    }
    return Phrase::tr("What is left is a smaller problem: %1.").with(task);
}

} // namespace

Phrase narrate(const Wording& wording, const Cursor& cursor) {
    const auto& stack = cursor.stack();
    const Node& node = *stack.back().node;
    if (node.parts.empty())
        return Phrase::tr("The goal is already reached, so no move is needed.");
    if (cursor.atStart())
        return Phrase::tr("The task: %1.").with(taskOf(wording, node.call));
    if (cursor.atEnd())
        return Phrase::tr("Every call has returned. The task is done in %1.")
            .with(moveCount(node.moves));
    if (cursor.event() == Cursor::Event::Move)
        return wording.words().reasonFor(wording, stack.back().part());
    const Frame& caller = stack[stack.size() - 2];
    if (cursor.event() == Cursor::Event::Call)
        return narrateCall(wording, caller);
    return Phrase::tr("This call is done, and returns to the waiting %1.")
        .with(signatureOf(wording, caller.node->call));
}

Phrase activityOf(const Wording& wording, const Frame& frame) {
    if (frame.at == Frame::kEntered)
        return Phrase::tr("begins");
    if (frame.at == frame.partCount())
        return Phrase::tr("returns");
    if (const Part& part = frame.part(); part.callee == nullptr)
        return Phrase::tr("moves %1").with(wording.pieces(part.move.piece, part.move.lastPiece()));
    int calls = 0;
    for (int index = 0; index <= frame.at; ++index)
        calls += frame.node->parts[index].callee != nullptr ? 1 : 0;
    return Phrase::tr("waits for call %1").with(calls);
}

std::string_view currentLine(const Cursor& cursor) {
    const auto& stack = cursor.stack();
    switch (cursor.event()) {
    case Cursor::Event::Call: return functionName(stack.back().node->call.routine);
    case Cursor::Event::Move: return stack.back().part().line;
    case Cursor::Event::Return: break;
    }
    return cursor.atEnd() ? std::string_view() : stack[stack.size() - 2].part().line;
}

} // namespace hanoi
