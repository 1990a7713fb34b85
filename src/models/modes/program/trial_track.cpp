#include "models/modes/program/trial_track.h"

#include "program/trial_text.h"
#include "text/line_text.h"
#include "text/numbers.h"

namespace hanoi {
namespace {

// A first bad move that lies past the end of the trace is still shown, without the calls.
bool traceReachesFault(const program::Run& run) {
    return run.stop && (run.overflows || run.stop->movesMade() >= run.firstBadMove);
}

} // namespace

int sourceLineOf(const Frame& frame) {
    return QByteArrayView(lineOf(frame)).toInt();
}

TrialTrack::TrialTrack(const TrialPtr& trial, bool marksCulprit)
    : RunTrack({trial, &trial->run}, traceReachesFault(trial->run)), trial_(trial),
      marksCulprit_(marksCulprit) {}

bool TrialTrack::growsWithoutEnd() const {
    return run().overflows && lastCall() && lastCall()->event() == Cursor::Event::Call;
}

Spot TrialTrack::keySpot() const {
    if (run().isRight)
        return spotAt(0);
    const bool hasBadMove = run().firstBadMove > 0 && run().firstBadMove <= length();
    return hasBadMove && !growsWithoutEnd() ? spotAt(run().firstBadMove)
                                            : Spot{length(), lastCall()};
}

Listing TrialTrack::listing(CodeForm /*form*/, Language /*language*/) const {
    Listing listing;
    for (const QString& line : trial_->source.text.split(u'\n'))
        listing.append({line, {QString::number(listing.size() + 1)}});
    return listing;
}

Phrase TrialTrack::narrateLine(const Frame& frame, const Phrase& self) const {
    return Phrase::tr("%1 runs line %2.").with(self, sourceLineOf(frame));
}

Remark TrialTrack::remarkAt(const Spot& spot, const Wording& wording,
                            Disclosure /*disclosure*/) const {
    const Spot key = keySpot();
    const bool isKey = spot.moves == key.moves && spot.calls == key.calls && !spot.lookedAt;
    const Tone tone = run().isRight && !trial_->failsAt ? Tone::Good : Tone::Warning;
    if (isKey || isLast(spot)) {
        const bool isCutHere = isLast(spot) || !lastCall();
        const Phrase cut = isCutHere ? noteOnCut(*trial_) : Phrase();
        return {
            outcomeOf(*trial_, wording).then(cut.isEmpty() ? noteOnSize(*trial_, wording) : cut),
            tone};
    }
    if (spot.calls ? spot.calls->atStart() : spot.moves == 0)
        return {Phrase::tr("This is the start. Step through your program, forwards or back.")};
    return {narrate(spot, wording)};
}

} // namespace hanoi
