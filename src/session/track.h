#pragma once

#include "core/detour.h"
#include "core/recursion/cursor.h"
#include "session/remark.h"
#include "text/listing.h"
#include "text/wording.h"

namespace hanoi {

// A place on a track: after so many moves and, if the track has calls, at one moment of those.
struct Spot {
    Count moves;
    std::optional<Cursor> calls = {};
    // The level of a waiting frame that is shown in place of the running one.
    std::optional<int> lookedAt = {};

    static Spot of(const Cursor& cursor) { return {cursor.movesMade(), cursor}; }
    // The one frame that every pane shows. Null without calls, and once all have returned.
    const Frame* frame() const;
};

// Anything that can be stepped through: a method's solution, a game, a list or a program's run.
// It holds no place of its own; a Transport does.
class Track {
public:
    // A track that has calls gives the last moment of them that it reaches.
    explicit Track(Problem problem, std::optional<Cursor> lastCall = {})
        : problem_(std::move(problem)), lastCall_(std::move(lastCall)) {}
    virtual ~Track() = default;

    // The task as it was set. The track may cover only part of it.
    const Problem& problem() const { return problem_; }
    virtual const Position& goal() const { return problem_.goal; }
    bool isPartial() const;

    // In moves, counting one that is refused.
    virtual Count length() const = 0;
    virtual Position positionAt(const Spot& spot) const = 0;
    // After each move from `first` to `last`, which the track must have.
    virtual std::vector<Position> positionsBetween(int first, int last) const;
    // The latest move that was made or tried.
    virtual std::optional<Move> moveAt(const Spot& spot) const = 0;
    virtual Remark remarkAt(const Spot& spot, const Wording& wording,
                            Disclosure disclosure) const = 0;
    virtual std::optional<Refusal> refusalAt(const Spot& /*spot*/) const { return {}; }
    // In a detour, where the discs were needed.
    virtual std::optional<Gathering> neededAt(const Spot& /*spot*/) const { return {}; }
    // The program that its calls run.
    virtual Listing listing(CodeForm form, Language language) const;
    // The last few lines that the program has printed by then. The
    // last `fresh` of them were printed by this very step.
    struct Printed {
        QStringList lines;
        bool hasEarlier = false;
        int fresh = 0;
    };
    virtual Printed printedAt(const Spot& spot, int mostLines) const;
    // The first call that went wrong, if the track can tell.
    virtual std::optional<Path> culprit() const { return {}; }
    // Whether playback stops here before the end.
    virtual bool pausesAt(const Spot& /*spot*/) const { return false; }

    const std::optional<Cursor>& lastCall() const { return lastCall_; }
    // Just after this move, or at the nearer end.
    Spot spotAt(const Count& moves) const;

private:
    Problem problem_;
    std::optional<Cursor> lastCall_;
};

using TrackPtr = std::shared_ptr<const Track>;

// A problem's start, with nothing to step through.
TrackPtr stillTrack(const Problem& problem, const Phrase& remark = {});
// A recursion that leads to `goal`, which need not be the problem's.
TrackPtr methodTrack(const Problem& problem, const RecursionPtr& recursion, const Position& goal);

} // namespace hanoi
