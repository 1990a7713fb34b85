#include "models/modes/build/run_track.h"

#include "models/modes/build/draft_text.h"
#include "models/modes/build/run_text.h"
#include "text/call_text.h"
#include "text/numbers.h"

namespace hanoi {

RunTrack::RunTrack(const Program& program, const Problem& problem, Run run)
    : Track(problem, run.stop), program_(program), run_(std::move(run)),
      culprit_(culpritOf(program, problem, run_)),
      failsAt_(failingSize(program, problem.ends().first, problem.ends().second)) {}

std::string_view RunTrack::guiltyLine() const {
    constexpr std::array kLineOfPart{"top", "base", "clear", "rebuild", "move", "move"};
    return culprit_ ? kLineOfPart.at(static_cast<std::size_t>(culprit_->part)) : "";
}

Listing RunTrack::listing(CodeForm form, Language language) const {
    Listing listing;
    for (const DraftLine& line : linesOf(Draft(program_), problem().variant.size, form, language))
        listing.append({line.text, {QString::fromUtf8(line.tag)}});
    return listing;
}

std::optional<Path> RunTrack::culprit() const {
    return culprit_ ? std::optional(culprit_->path) : std::nullopt;
}

std::optional<Move> RunTrack::moveAt(const Spot& spot) const {
    if (const auto refusal = refusalAt(spot))
        return refusal->move;
    return legalMovesAt(spot) > 0 ? std::optional(run_.moves[legalMovesAt(spot) - 1])
                                  : std::nullopt;
}

Remark RunTrack::remarkAt(const Spot& spot, const Wording& wording, Disclosure disclosure) const {
    if (spot.lookedAt) {
        return {Phrase::tr("%1 waits for %2 to return.")
                    .with(signatureOf(wording, spot.frame()->node->call),
                          signatureOf(wording, spot.frame()->part().callee->call))};
    }
    if (spot.calls != run_.stop)
        return {narrateRun(run_, *spot.calls, wording)};
    if (culprit_ && disclosure.reasons)
        return {symptomOf(run_, problem(), wording).then(causeOf(program_, *culprit_, wording)),
                Tone::Warning};
    if (culprit_)
        return {Phrase::tr("The marked call is the first to go wrong. Why?"), Tone::Warning};
    if (failsAt_)
        return {Phrase::tr("It works at this size, but only by luck. Try it with %1.")
                    .with(wording.size(*failsAt_)),
                Tone::Warning};
    return {Phrase::tr("Solved in %1. Your program is right for any number of discs!")
                .with(moveCount(std::ssize(run_.moves))),
            Tone::Good};
}

std::optional<Refusal> RunTrack::refusalAt(const Spot& spot) const {
    return spot.calls == run_.stop ? run_.refusal : std::nullopt;
}

} // namespace hanoi
