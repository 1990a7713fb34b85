#pragma once

#include "core/program/culprit.h"
#include "session/track.h"

namespace hanoi {

// A student's program run on a tower, as far as it gets.
class RunTrack final : public Track {
public:
    RunTrack(const Program& program, const Problem& problem)
        : RunTrack(program, problem, runProgram(program, problem)) {}

    // Whether the program is right for any number of discs.
    bool isRight() const { return !failsAt_; }

    bool isEndless() const { return run_.ending == Run::Ending::Endless; }
    // The tag of the line at fault, if the run fails.
    std::string_view guiltyLine() const;

    Listing listing(CodeForm form, Language language) const override;
    std::optional<Path> culprit() const override;
    Count length() const override { return run_.stop.movesMade(); }
    Position positionAt(const Spot& spot) const override {
        return run_.positions[legalMovesAt(spot)];
    }
    std::optional<Move> moveAt(const Spot& spot) const override;
    Remark remarkAt(const Spot& spot, const Wording& wording, Disclosure disclosure) const override;
    std::optional<Refusal> refusalAt(const Spot& spot) const override;

private:
    RunTrack(const Program& program, const Problem& problem, Run run);
    int legalMovesAt(const Spot& spot) const {
        return spot.moves.clamped(0, static_cast<int>(run_.moves.size()));
    }

    Program program_;
    Run run_;
    std::optional<Culprit> culprit_;
    std::optional<int> failsAt_; // A size that the program gets wrong.
};

} // namespace hanoi
