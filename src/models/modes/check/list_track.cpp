#include "models/modes/check/list_track.h"

namespace hanoi {
namespace {

// A list can name a ring or a peg that the board does not have.
bool canBeDrawn(const Move& move, const Problem& problem) {
    return move.piece >= 1 && move.lastPiece() <= problem.start.pieceCount() && move.to >= 0 &&
           move.to < problem.variant.places;
}

} // namespace

Position ListTrack::positionAt(const Spot& spot) const {
    if (!isReplacedAt(spot))
        return walk().positionAt(stepAt(spot));
    Position position = walk().choiceAt(stepAt(spot));
    if (replaced_->better)
        problem().rules->make(position, *replaced_->better);
    return position;
}

std::optional<Move> ListTrack::moveAt(const Spot& spot) const {
    if (isReplacedAt(spot))
        return replaced_->better;
    if (stepAt(spot) == 0)
        return std::nullopt;
    const Move move = walk().moveAt(stepAt(spot));
    return canBeDrawn(move, problem()) ? std::optional(move) : std::nullopt;
}

std::optional<Refusal> ListTrack::refusalAt(const Spot& spot) const {
    const bool isShown = walk().isRefused(stepAt(spot)) && !isReplacedAt(spot) && moveAt(spot);
    return isShown ? walk().judgement().fault->refusal : std::nullopt;
}

std::optional<Gathering> ListTrack::neededAt(const Spot& spot) const {
    const Stretch* stretch = walk().stretchAt(stepAt(spot));
    return stretch != nullptr && !isReplacedAt(spot) ? stretch->reason.gathering : std::nullopt;
}

Remark ListTrack::remarkAt(const Spot& spot, const Wording& wording,
                           Disclosure /*disclosure*/) const {
    if (isReplacedAt(spot) && replaced_->better)
        return {Phrase::tr("The best move here: %1.").with(wording.instruction(*replaced_->better)),
                Tone::Good};
    const int step = stepAt(spot);
    const bool endsWell =
        step == walk().lastStep() && walk().judgement().verdict == check::Verdict::Optimal;
    return {walk().narrate(step, wording),
            endsWell ? Tone::Good
            : walk().isFault(step) || walk().isDetour(step) || walk().stretchAt(step) != nullptr
                ? Tone::Warning
                : Tone::Neutral};
}

} // namespace hanoi
