#include "session/commentary.h"

#include "text/call_text.h"
#include "text/detour_text.h"
#include "text/narration.h"
#include "text/numbers.h"
#include "text/objections.h"

namespace hanoi {
namespace {

Phrase subGoal(const Cursor& plan, const Wording& wording) {
    Cursor first = plan;
    first.stepIn();
    // To name a call of one move would give away the last hint.
    if (first.event() == Cursor::Event::Call && first.stack().front().part().callee->moves > 1)
        return subGoalOf(wording, first.stack().front());
    // With no call to name, the aim is the largest piece that has still to move.
    const auto parts = plan.recursion()->root().mainParts();
    const auto pieceOf = [](const Part* part) {
        return part->callee != nullptr ? part->callee->call.last : part->move.lastPiece();
    };
    const auto largest = std::ranges::max_element(parts, {}, pieceOf);
    if (parts.front()->purpose == Purpose::Retrace)
        return Phrase::tr("First go back to where you left the method's way.");
    if (largest == parts.begin())
        return Phrase::tr(
            "Nothing has to be cleared first: look for the last one that is out of place.");
    return Phrase::tr("What must happen before %1 can move?")
        .with(wording.piece(pieceOf(*largest)));
}

Phrase hintText(const Game& game, const Wording& wording) {
    const Move move = *game.plan()->nextMove();
    switch (game.hint()) {
    case Hint::SubGoal: return subGoal(*game.plan(), wording);
    case Hint::Piece:
        return Phrase::tr("The next to move: %1.")
            .with(wording.pieces(move.piece, move.lastPiece()));
    default: return Phrase::tr("Now %1.").with(wording.instruction(move));
    }
}

// Why a tower that looks finished does not count.
Phrase falseFinish(const Attempt& attempt, int made, const Wording& wording) {
    const Problem& problem = attempt.problem();
    const Position& position = attempt.positionAfter(made);
    const auto peg = position.commonPlace();
    const auto target = problem.goal.commonPlace();
    if (!wording.board().hasPegs || !peg || !target || position == problem.start)
        return {};
    if (*peg != *target) {
        return Phrase::tr(
                   "The tower is whole, but it stands on %1. It counts only on the target, %2.")
            .with(wording.peg(*peg), wording.peg(*target));
    }
    std::vector<Phrase> pairs;
    for (int pair = 1; pair <= problem.variant.size; ++pair) {
        if ((position.reversedPairs() & bitOf(pair)) != 0)
            pairs.emplace_back(QString("%1–%2").arg(2 * pair - 1).arg(2 * pair));
    }
    return Phrase::tr("Not finished: the pair(s) %1 lie upside down.", nullptr,
                      static_cast<int>(pairs.size()))
        .with(listOf(pairs));
}

Remark judgeMove(const Attempt& attempt, int last, const Wording& wording, bool explained) {
    const auto cost = attempt.costOf(last);
    if (!cost && !attempt.distanceAfter(last))
        return {};
    if (!cost) {
        return {attempt.followsWay(last)
                    ? Phrase::tr("That move follows the method.")
                    : Phrase::tr("That is not the method's move, but it may be just as good.")};
    }
    if (*cost == 0)
        return {Phrase::tr("Good: that move wastes nothing."), Tone::Good};
    const Stretch detour = *attempt.detourAt(last, last, explained);
    return {explained ? explain(wording, detour.reason)
                      : Phrase::tr("That is allowed, but it is a detour: it adds %1.")
                            .with(moveCount(detour.extra)),
            Tone::Warning};
}

Phrase shownMove(const Cursor& plan, const Wording& wording) {
    Cursor first = plan;
    first.stepIn();
    return first.event() == Cursor::Event::Call
               ? subGoalOf(wording, first.stack().front())
               : Phrase::tr("Now %1.").with(wording.instruction(*plan.nextMove()));
}

Phrase task(const Problem& problem, const Wording& wording) {
    const auto target = wholePlace(problem.goal);
    return target ? wording.words().howToPlay(wording, *target)
                  : Phrase::tr("Make the board match the goal.");
}

} // namespace

Remark commentOn(const Game& game, const Wording& wording, Disclosure disclosure) {
    if (game.refusal()) {
        return {disclosure.reasons ? explain(wording, *game.refusal())
                                   : Phrase::tr("That move is not allowed. Why not?"),
                Tone::Warning};
    }
    if (game.hint() != Hint::None)
        return {hintText(game, wording)};
    if (game.isShowing() && !game.isSolved())
        return {shownMove(*game.plan(), wording)};
    disclosure.detours = game.explains(disclosure);
    if (const auto detour = disclosure.judging && !game.transport().isPlaying()
                                ? game.detourInView()
                                : std::nullopt;
        detour && static_cast<int>(detour->first) > game.movesMade()) {
        return {Phrase::tr("Try another move here, not %1.")
                    .with(wording.move(detour->reason.made))
                    .then(disclosure.detours ? adviceFrom(wording, detour->reason) : Phrase())};
    }
    return commentOn(game.attempt(), game.movesMade(), wording, disclosure);
}

Remark commentOn(const Attempt& attempt, int made, const Wording& wording, Disclosure disclosure) {
    if (attempt.isSolvedAfter(made))
        return {disclosure.judging || made == 0 ? summaryOf(attempt, made)
                                                : Phrase::tr("Solved in %1.").with(moveCount(made)),
                Tone::Good};
    if (made == 0)
        return {task(attempt.problem(), wording)};
    if (const Phrase reason = falseFinish(attempt, made, wording); !reason.isEmpty())
        return {reason, attempt.costOf(made) == 0 ? Tone::Neutral : Tone::Warning};
    if (disclosure.judging)
        return judgeMove(attempt, made, wording, disclosure.detours);
    return {Phrase::tr("Move %1 was %2.").with(made, wording.move(attempt.move(made)))};
}

Remark verdictOn(const Attempt& attempt, int number) {
    const auto cost = attempt.costOf(number);
    if (cost == 0)
        return {Phrase::tr("✓ optimal"), Tone::Good};
    if (cost)
        return {Phrase::tr("part of a detour"), Tone::Warning};
    if (!attempt.distanceAfter(0))
        return {};
    return {attempt.followsWay(number) ? Phrase::tr("by the method") : Phrase::tr("your own way")};
}

Phrase summaryOf(const Attempt& attempt, int made) {
    const auto& best = attempt.distanceAfter(0);
    if (made == 0)
        return Phrase::tr("The goal is already reached, so no move is needed.");
    if (!best)
        return Phrase::tr("Solved in %1.").with(moveCount(made));
    if (!attempt.isExact())
        return Phrase::tr("Solved in %1. The known method takes %2.").with(moveCount(made), *best);
    if (*best == made)
        return Phrase::tr("Solved in %1, the fewest possible!").with(moveCount(made));
    return Phrase::tr("Solved in %1. It can be done in %2, which is %3 fewer.")
        .with(moveCount(made), *best, Count(made) - *best);
}

} // namespace hanoi
