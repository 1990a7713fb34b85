#include "text/objections.h"

#include "text/numbers.h"

namespace hanoi {
namespace {

Phrase explainLock(const Wording& wording, const Refusal& refusal) {
    constexpr std::size_t kLongestList = 6;
    const int neighbour = refusal.move.piece - 1;
    std::vector<Phrase> mustComeOff;
    for (const int ring : refusal.blockers) {
        if (ring != neighbour)
            mustComeOff.emplace_back(ring);
    }
    const Phrase list = mustComeOff.size() > kLongestList
                            ? Phrase(QString("1–%1").arg(neighbour - 1))
                            : listOf(mustComeOff);
    const Phrase ring = wording.piece(refusal.move.piece).capitalised();
    if (mustComeOff.empty())
        return Phrase::tr("%1 is locked: ring %2 must be on.").with(ring, neighbour);
    if (refusal.blockers.back() != neighbour)
        return Phrase::tr("%1 is locked: take off %2 first.").with(ring, list);
    return Phrase::tr("%1 is locked: ring %2 must be on, and %3 off.").with(ring, neighbour, list);
}

template <class Rows> Phrase idsOf(const Rows& rows) {
    std::vector<Phrase> ids;
    ids.reserve(rows.size());
    for (const auto& row : rows)
        ids.emplace_back(QString::fromUtf8(row.id));
    return listOf(ids);
}

} // namespace

Phrase explain(const Wording& wording, const Refusal& refusal) {
    const Move move = refusal.move;
    switch (refusal.reason) {
    case Refusal::Reason::LargerOnSmaller:
        return Phrase::tr("Disc %1 is larger than disc %2, so it cannot go on top of it.")
            .with(move.piece, refusal.blockers.front());
    case Refusal::Reason::EmptyPeg:
        return Phrase::tr("Peg %1 is empty: it has no disc to move.").with(wording.peg(move.from));
    case Refusal::Reason::SamePeg:
        return Phrase::tr("From %1 to %1 is not a move.").with(wording.peg(move.from));
    case Refusal::Reason::RingLocked: return explainLock(wording, refusal);
    case Refusal::Reason::RingAlreadyThere:
        return (move.to == kRingOn ? Phrase::tr("Ring %1 is already on.")
                                   : Phrase::tr("Ring %1 is already off."))
            .with(refusal.blockers.front());
    case Refusal::Reason::NotAllowed: break;
    }
    return wording.words().notAllowed(wording, move);
}

Phrase explain(const RequestError& error) {
    using enum RequestError::Kind;
    const Phrase typed = quoted(QString::fromStdString(error.text));
    const Phrase puzzle = error.puzzle != nullptr ? QString::fromUtf8(error.puzzle->id) : QString();
    const int first = error.first;
    const int second = error.second;
    switch (error.kind) {
    case UnknownPuzzle:
        return Phrase::tr("There is no puzzle %1. The puzzles are %2.")
            .with(typed, idsOf(catalogue()));
    case BadSize:
        return Phrase::tr("The size must be a whole number from 0 to %2, not %1.")
            .with(typed, first);
    case BadPegs:
        return Phrase::tr("The number of pegs must be from %2 to %3, not %1.")
            .with(typed, first, second);
    case PegsAreFixed:
        return Phrase::tr(
                   "The puzzle %1 has no choice of pegs: --pegs is for multi-peg, from 4 to 8.")
            .with(puzzle);
    case UnknownMethod:
        return Phrase::tr("There is no method %1. The methods are %2.")
            .with(typed, idsOf(error.puzzle->methods));
    case MethodIsFixed:
        return Phrase::tr("The puzzle %1 has one method only: --method is for multi-peg.")
            .with(puzzle);
    case MethodNeedsPegs:
        return Phrase::tr("The method %1 works on %2 pegs only.").with(typed, first);
    case BadSplit: return Phrase::tr("The split must be from 1 to %2, not %1.").with(typed, first);
    case SplitNotTaken:
        return Phrase::tr("A split needs the method frame-stewart and at least 2 discs.");
    case NotAPosition: return Wording({error.puzzle}).words().notAPosition(error, typed);
    case WrongPegCount:
        return Phrase::tr("The position %1 has %2 pegs, and this puzzle has %3.")
            .with(typed, first, second);
    case TooManyPieces:
        return Phrase::tr("The position %1 is too large: the limit is %2 discs or rings.")
            .with(typed, first);
    case RepeatedDisc:
        return Phrase::tr("The position %1 has disc %2 twice. Each number stands once.")
            .with(typed, first);
    case MissingDisc:
        return Phrase::tr("The position %1 lacks disc %2. Discs are numbered from 1 without gaps.")
            .with(typed, first);
    case LargerOnSmaller:
        return Phrase::
            tr("The position %1 has disc %2 on the smaller disc %3. List each peg from the bottom up.")
                .with(typed, first, second);
    case OddDiscCount:
        return Phrase::tr(
                   "The position %1 has an odd number of discs. A double tower has discs 1 to 2n.")
            .with(typed);
    case SizeMismatch:
        return Phrase::tr(
                   "The position %1 has the wrong number of discs or rings: %2 instead of %3.")
            .with(typed, first, second);
    case GoalNotWhole:
        return Phrase::tr("The goal of this puzzle must be one whole tower in order, not %1.")
            .with(typed);
    case PastTable: break;
    }
    return Phrase::tr(
               "A custom start is limited to %1 on %2 pegs. Past that, start from a whole tower.")
        .with(Wording({error.puzzle, first, second}).size(first), second);
}

Phrase badMoveNumber(const QString& typed, const Count& last) {
    return Phrase::tr("The move number must be from 0 to %2, not %1.")
        .with(quoted(typed), decimal(last));
}

} // namespace hanoi
