#include "models/modes/build/blanks_track.h"

#include "program/blame_text.h"
#include "program/blanks_run.h"
#include "program/draft_text.h"
#include "text/numbers.h"
#include "text/objections.h"

namespace hanoi {

BlanksTrack::BlanksTrack(const Program& filled, const Problem& problem)
    : RunTrack(std::make_shared<program::Run>(program::runBlanks(filled, problem))),
      program_(filled),
      failsAt_(program::failingSize(filled, problem.ends().first, problem.ends().second)) {}

std::string_view BlanksTrack::guiltyLine() const {
    using enum program::BlankLine;
    constexpr std::array kLineOfPart{TopLine, BaseLine, FirstLine, SecondLine, MoveLine, MoveLine};
    return run().culprit ? tagOf(kLineOfPart.at(qToUnderlying(run().culprit->part))) : "";
}

Listing BlanksTrack::listing(CodeForm form, Language language) const {
    Listing listing;
    for (const DraftLine& line : linesOf(Draft(program_), problem().variant.size, form, language))
        listing.append({line.text, {QString::fromUtf8(line.tag)}});
    return listing;
}

// The only line of the blanks that may neither move nor call is the base case.
Phrase BlanksTrack::narrateLine(const Frame& frame, const Phrase& self) const {
    return (frame.partCount() == 1
                ? Phrase::tr("%1 meets the test of the base case, and returns.")
                : Phrase::tr("%1 does not meet the test of the base case, and goes on."))
        .with(self);
}

Phrase BlanksTrack::symptom(const Wording& wording) const {
    const QString target = wording.peg(problem().goal.placeOf(1));
    const Position& end = run().positions.back();
    if (run().refusal)
        return explain(wording, *run().refusal);
    if (run().overflows)
        return Phrase::tr("The calls never stop, so the stack overflows.");
    if (end.commonPlace() && end != problem().start)
        return Phrase::tr("The tower stands on %1, not on %2.")
            .with(wording.peg(end.placeOf(1)), target);
    return Phrase::tr("The program has ended without the tower on %1.").with(target);
}

Remark BlanksTrack::remarkAt(const Spot& spot, const Wording& wording,
                             Disclosure disclosure) const {
    if (!isLast(spot))
        return {
            spot.calls->atStart()
                ? Phrase::tr("Run your program, or step through it. Tap any blank to change it.")
                : narrate(spot, wording)};
    if (run().culprit && disclosure.reasons)
        return {symptom(wording).then(causeOf(*run().culprit, wording)), Tone::Warning};
    if (run().culprit)
        return {Phrase::tr("The marked call is the first to go wrong. Why?"), Tone::Warning};
    if (failsAt_)
        return {Phrase::tr("It works at this size, but only by luck. Try it with %1.")
                    .with(wording.size(*failsAt_)),
                Tone::Warning};
    return {Phrase::tr("Solved in %1. Your program is right for any number of discs!")
                .with(moveCount(std::ssize(run().moves))),
            Tone::Good};
}

} // namespace hanoi
