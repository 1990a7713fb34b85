#include "check/walkthrough.h"

#include "check/feedback.h"
#include "text/detour_text.h"
#include "text/numbers.h"

namespace hanoi::check {
namespace {

constexpr std::size_t kMilestoneEvery = 512;

Phrase listed(const std::vector<Move>& moves, const Wording& wording) {
    constexpr std::size_t kMostNamed = 6;
    std::vector<Phrase> names;
    for (std::size_t at = 0; at < std::min(moves.size(), kMostNamed); ++at)
        names.push_back(wording.move(moves[at]));
    return moves.size() > kMostNamed ? listOf(names) + QString("…") : listOf(names);
}

// A line may name one disc while the refusal speaks of another, which would puzzle its reader.
Phrase otherDisc(const Judgement& judgement, const MoveList& list) {
    const Fault& fault = *judgement.fault;
    const Problem& problem = judgement.problem;
    if (!fault.refusal || fault.rightLabel != kUnsaid || fault.listed.label == kUnsaid ||
        problem.puzzle().twins != Twins::None)
        return {};
    const int disc = fault.refusal->move.piece;
    if (disc == 0 || disc == fault.listed.label ||
        list.numbering.labelOf(disc, problem.start.pieceCount()) == fault.listed.label)
        return {};
    return Phrase::tr("The disc that the line names is not on top.");
}

} // namespace

Walkthrough::Walkthrough(const Report& report, std::size_t run)
    : list_(&report.reading->runs[run]), judgement_(&report.judgements[run]),
      milestones_{judgement_->problem.start} {
    const Problem& problem = judgement_->problem;
    Position position = problem.start;
    for (std::size_t made = 0; made < judgement_->legalMoves;) {
        problem.rules->make(position, moveFor(problem, position, *list_, made));
        if (++made % kMilestoneEvery == 0)
            milestones_.push_back(position);
    }
}

int Walkthrough::lastStep() const {
    return static_cast<int>(std::min(judgement_->legalMoves + 1, judgement_->moves));
}

int Walkthrough::keyStep() const {
    if (judgement_->fault)
        return static_cast<int>(judgement_->fault->move);
    const auto& detour = judgement_->detour;
    return detour && !judgement_->optimalForItsPeg ? static_cast<int>(detour->move) : lastStep();
}

bool Walkthrough::isFault(int step) const {
    return judgement_->fault && static_cast<int>(judgement_->fault->move) == step;
}

bool Walkthrough::isDetour(int step) const {
    return judgement_->detour && static_cast<int>(judgement_->detour->move) == step;
}

const Stretch* Walkthrough::stretchAt(int step) const {
    const auto found = std::ranges::find_if(
        judgement_->stretches, [step](const Stretch& each) { return each.holds(step); });
    return found == judgement_->stretches.end() || judgement_->optimalForItsPeg ? nullptr : &*found;
}

Position Walkthrough::positionAt(int step) const {
    const Problem& problem = judgement_->problem;
    const std::size_t moves = std::min<std::size_t>(step, judgement_->legalMoves);
    Position position = milestones_[moves / kMilestoneEvery];
    for (std::size_t made = moves - moves % kMilestoneEvery; made < moves; ++made)
        problem.rules->make(position, moveFor(problem, position, *list_, made));
    return position;
}

std::vector<Position> Walkthrough::positionsBetween(int first, int last) const {
    const Problem& problem = judgement_->problem;
    std::vector<Position> positions{positionAt(first)};
    for (int step = first + 1; step <= last; ++step) {
        Position position = positions.back();
        if (!isRefused(step))
            problem.rules->make(position, moveFor(problem, position, *list_, step - 1));
        positions.push_back(position);
    }
    return positions;
}

Move Walkthrough::moveAt(int step) const {
    return moveFor(judgement_->problem, positionAt(step - 1), *list_, step - 1);
}

int Walkthrough::stepFrom(int line) const {
    const auto found = std::ranges::lower_bound(list_->moves, line, {}, &ListedMove::line);
    return static_cast<int>(found - list_->moves.begin()) + 1;
}

bool Walkthrough::hasMoveOn(int line) const {
    return std::ranges::binary_search(list_->moves, line, {}, &ListedMove::line);
}

std::vector<Move> Walkthrough::betterAt(int step) const {
    if (isDetour(step))
        return judgement_->detour->better;
    return step == lastStep() ? judgement_->bestNext : std::vector<Move>();
}

Position Walkthrough::choiceAt(int step) const {
    return positionAt(isDetour(step) ? step - 1 : step);
}

Phrase Walkthrough::alternatives(int step, const Wording& wording) const {
    const Phrase allowed =
        Phrase::tr("Allowed here: %1.")
            .with(listed(judgement_->problem.rules->legalMoves(choiceAt(step)), wording));
    const std::vector<Move> better = betterAt(step);
    return better.empty() ? allowed
                          : allowed.then(Phrase::tr("Best: %1.").with(listed(better, wording)));
}

Phrase Walkthrough::narrate(int step, const Wording& wording) const {
    const Problem& problem = judgement_->problem;
    if (isFault(step)) {
        const Phrase fault =
            explain(problem, *judgement_->fault).then(otherDisc(*judgement_, *list_));
        return isRefused(step) && problem.variant.size > 0 ? fault.then(alternatives(step, wording))
                                                           : fault;
    }
    if (const Stretch* stretch = stretchAt(step)) {
        const Phrase moves =
            stretch->first == stretch->last
                ? Phrase::tr("Move %1 is a detour.").with(Count::fromBits(stretch->first))
                : Phrase::tr("Moves %1–%2 are a detour.")
                      .with(Count::fromBits(stretch->first), Count::fromBits(stretch->last));
        return moves.then(explain(wording, stretch->reason));
    }
    if (isDetour(step))
        return explain(problem, *judgement_->detour);
    if (step == 0)
        return Phrase::tr("This is the start. Step through the list, or tap one of its lines.");
    Phrase made =
        Phrase::tr("Line %1: %2.").with(Count(lineAt(step)), wording.instruction(moveAt(step)));
    if (step < lastStep())
        return made;
    if (problem.rules->reached(judgement_->end, problem.goal))
        return made.then(Phrase::tr("That reaches the goal."));
    return made.then(Phrase::tr("The list ends here.")).then(alternatives(step, wording));
}

} // namespace hanoi::check
