#include "program/blame_text.h"

namespace hanoi::program {
namespace {

Phrase routeOf(const Promise& promise, const Wording& wording) {
    const auto peg = [&](int place) { return place < 0 ? QString("?") : wording.peg(place); };
    return peg(promise.from) + u'→' + peg(promise.to);
}

Phrase wrongPegs(const Culprit& culprit, const Wording& wording) {
    const Promise& needed = culprit.needed;
    if (culprit.given.from == needed.from && culprit.given.to == needed.to)
        return Phrase::tr("The marked call was not given %1 as its spare peg.")
            .with(wording.peg(needed.spare));
    return Phrase::tr("The marked call was given %1, where %2 was needed.")
        .with(routeOf(culprit.given, wording), routeOf(needed, wording));
}

} // namespace

Phrase nameOf(ProgramPart part) {
    switch (part) {
    case ProgramPart::TopCall: return Phrase::tr("the call that starts the recursion");
    case ProgramPart::Base: return Phrase::tr("the base case", "a part of a program");
    case ProgramPart::FirstCall:
        return Phrase::tr("the first recursive call", "a part of a program");
    case ProgramPart::SecondCall:
        return Phrase::tr("the second recursive call", "a part of a program");
    case ProgramPart::Move: return Phrase::tr("the move", "a part of a program");
    case ProgramPart::Order: return Phrase::tr("the order of the move and the two calls");
    case ProgramPart::Flag: break;
    }
    return Phrase::tr("the flag", "a part of a program");
}

Phrase causeOf(const Culprit& culprit, const Wording& wording) {
    using enum Culprit::Slip;
    const Promise& given = culprit.given;
    const Promise& needed = culprit.needed;
    const int largest = given.size * wording.variant().puzzle->piecesPerSize();
    switch (culprit.slip) {
    case Size:
        return Phrase::tr("The marked call was given n = %1, where %2 was needed.")
            .with(given.size, needed.size);
    case Pegs: return wrongPegs(culprit, wording);
    case Flag:
        return needed.reversed == true
                   ? Phrase::tr(
                         "The marked call was told that its bottom pair is in order, but it is reversed.")
                   : Phrase::tr(
                         "The marked call was told that its bottom pair is reversed, but it is in order.");
    case FlagUse:
        return Phrase::tr(
            "The marked call prints its pair in the other order than its flag asks for.");
    case Move:
        return Phrase::tr("The marked call printed %1, where it had to move a disc %2.")
            .with(routeOf(given, wording), routeOf(needed, wording));
    case Label:
        return Phrase::tr("The marked call names disc %1, where disc %2 moves.")
            .with(given.size, needed.size);
    case EarlyMove: return Phrase::tr("The marked call moves disc %1 too early.").with(largest);
    case LateMove:
        return Phrase::tr("The marked call leaves disc %1 until too late.").with(largest);
    case Missing: return Phrase::tr("The marked call leaves a step out.");
    case Extra: return Phrase::tr("The marked call takes one step too many.");
    case StopsEarly:
        return Phrase::tr("The marked call has %1 to move, but is taken for the base case.")
            .with(wording.size(given.size));
    case SkipsItsMove: return Phrase::tr("The base case returns without moving its disc.");
    case MovesAtZero: return Phrase::tr("The marked call moves a disc, though n is 0.");
    case GoesOn: return Phrase::tr("The base case does not return, so the call goes on.");
    case NeverStops: break;
    }
    return Phrase::tr("Nothing stops the recursion: even a call with no discs makes another.");
}

Phrase ruleOf(ProgramPart part) {
    switch (part) {
    case ProgramPart::TopCall:
        return Phrase::tr("Compare its arguments with the order of the function's parameters.");
    case ProgramPart::Base:
        return Phrase::tr("With one disc left, move it and return; or with none, just return.");
    case ProgramPart::FirstCall:
        return Phrase::tr(
            "The first call takes the smaller discs from its caller's source to its caller's spare.");
    case ProgramPart::SecondCall:
        return Phrase::tr(
            "The second call takes the smaller discs from its caller's spare to its caller's target.");
    case ProgramPart::Move:
        return Phrase::tr("A call's largest disc goes from its source to its target.");
    case ProgramPart::Order:
        return Phrase::tr("Clear the smaller discs away, move the largest, and bring them back.");
    case ProgramPart::Flag: break;
    }
    return Phrase::tr(
        "Each pass turns its bottom pair over, and the flag says whether it lies turned.");
}

} // namespace hanoi::program
