#include "models/desk/map_story.h"

#include "models/desk/desk.h"

namespace hanoi {

MapStory mapStoryOf(const Desk& desk, const RecursionPtr& known) {
    const Track& track = desk.track();
    const Spot& spot = desk.shown().spot();
    MapStory story{.wording = Wording(track.problem().variant, desk.preferences().pegNames()),
                   .way = spot.calls ? spot.calls->recursion() : known,
                   .goal = track.goal(),
                   .here = desk.position(),
                   .moment = spot.calls,
                   .lookedAt = spot.lookedAt};
    if (spot.calls)
        return story;
    if (!story.way) {
        Problem part = track.problem();
        part.start = track.positionAt(track.spotAt(0));
        part.goal = track.goal();
        story.way = solve(part);
    }
    const int length = track.length().clamped(0, std::numeric_limits<int>::max() - kMostMapMoves);
    const int made = spot.moves.clamped(0, length);
    story.behind = track.positionsBetween(std::max(0, made - kMostMapMoves), made);
    if (desk.isPlay()) {
        story.showsWay =
            desk.game()->isSolved() || (desk.showsJudging() && desk.preferences().showHints());
    } else {
        story.ahead = track.positionsBetween(made, std::min(length, made + kMostMapMoves));
    }
    return story;
}

} // namespace hanoi
