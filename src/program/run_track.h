#pragma once

#include "program/run.h"
#include "session/track.h"

namespace hanoi::program {

// A recorded run, as far as it gets. It claims no purpose for a step, since the program may be
// wrong.
class RunTrack : public Track {
public:
    const Run& run() const { return *run_; }

    Count length() const override;
    Position positionAt(const Spot& spot) const override {
        return run_->positions[legalMovesAt(spot)];
    }
    std::optional<Move> moveAt(const Spot& spot) const override;
    std::optional<Refusal> refusalAt(const Spot& spot) const override;
    Printed printedAt(const Spot& spot, int mostLines) const override;
    std::optional<Path> culprit() const override;

protected:
    // Without its calls, it has all of the run's moves, also those past the end of the trace.
    explicit RunTrack(const std::shared_ptr<const Run>& run, bool withCalls = true)
        : Track(run->problem, withCalls ? run->stop : std::nullopt), run_(run) {}

    bool isLast(const Spot& spot) const;
    // What has just been done, at any spot but the first and the last.
    Phrase narrate(const Spot& spot, const Wording& wording) const;
    virtual Phrase narrateLine(const Frame& frame, const Phrase& self) const = 0;

private:
    int legalMovesAt(const Spot& spot) const {
        return spot.moves.clamped(0, static_cast<int>(run_->moves.size()));
    }
    Phrase narrateMove(const Spot& spot, const Phrase& self, const Wording& wording) const;

    std::shared_ptr<const Run> run_;
};

// "hanoi(3, A, B, C)", or "the program" for what a Python file does outside its functions.
Phrase nameOfCall(const Call& call, const Wording& wording);

} // namespace hanoi::program
