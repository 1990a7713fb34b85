#include "session/track.h"

#include "text/narration.h"

namespace hanoi {
namespace {

class StillTrack final : public Track {
public:
    StillTrack(const Problem& problem, Phrase remark)
        : Track(problem), remark_(std::move(remark)) {}

    Count length() const override { return 0; }
    Position positionAt(const Spot& /*spot*/) const override { return problem().start; }
    std::optional<Move> moveAt(const Spot& /*spot*/) const override { return {}; }
    Remark remarkAt(const Spot& /*spot*/, const Wording& /*wording*/,
                    Disclosure /*disclosure*/) const override {
        return {remark_};
    }

private:
    Phrase remark_;
};

class MethodTrack final : public Track {
public:
    MethodTrack(const Problem& problem, const Cursor& end, const Position& goal)
        : Track(problem, end), goal_(goal) {}

    const Position& goal() const override { return goal_; }
    Count length() const override { return lastCall()->recursion()->moves(); }
    Position positionAt(const Spot& spot) const override { return spot.calls->position(); }
    std::optional<Move> moveAt(const Spot& spot) const override { return spot.calls->lastMove(); }
    Remark remarkAt(const Spot& spot, const Wording& wording,
                    Disclosure /*disclosure*/) const override {
        if (spot.lookedAt)
            return {narrateWaiting(wording, *spot.frame())};
        return {narrate(wording, *spot.calls), spot.calls->atEnd() ? Tone::Good : Tone::Neutral};
    }

private:
    Position goal_;
};

} // namespace

const Frame* Spot::frame() const {
    if (!calls || calls->atEnd())
        return nullptr;
    return lookedAt ? &calls->stack()[*lookedAt] : &calls->stack().back();
}

bool Track::isPartial() const {
    return goal() != problem_.goal || positionAt(spotAt(0)) != problem_.start;
}

std::vector<Position> Track::positionsBetween(int first, int last) const {
    std::vector<Position> positions;
    for (int move = first; move <= last; ++move)
        positions.push_back(positionAt(spotAt(move)));
    return positions;
}

Listing Track::listing(CodeForm form, Language language) const {
    return lastCall_ ? listingOf(lastCall_->recursion()->method()->listing(), form, language)
                     : Listing();
}

Track::Printed Track::printedAt(const Spot& spot, int mostLines) const {
    Printed printed;
    if (auto cursor = spot.calls) {
        printed.fresh = cursor->event() == Cursor::Event::Move ? 1 : 0;
        do {
            if (cursor->event() == Cursor::Event::Move)
                printed.lines.prepend(
                    QString::fromStdString(problem_.printed(cursor->stack().back().part().move)));
        } while (printed.lines.size() < mostLines && cursor->stepLineBack());
    }
    printed.hasEarlier = spot.moves > printed.lines.size();
    return printed;
}

Spot Track::spotAt(const Count& moves) const {
    Spot spot{std::clamp(moves, Count(0), length()), lastCall_};
    if (spot.calls)
        spot.calls->seek(spot.moves);
    return spot;
}

TrackPtr stillTrack(const Problem& problem, const Phrase& remark) {
    return std::make_shared<StillTrack>(problem, remark);
}

TrackPtr methodTrack(const Problem& problem, const RecursionPtr& recursion, const Position& goal) {
    Cursor end(recursion);
    end.stepOut();
    return std::make_shared<MethodTrack>(problem, end, goal);
}

} // namespace hanoi
