#pragma once

#include "program/run_track.h"
#include "program/trial.h"

namespace hanoi {

using TrialPtr = std::shared_ptr<const program::Trial>;

// The run of a student's own program.
class TrialTrack final : public program::RunTrack {
public:
    // The call that went wrong is marked only once she has asked for it.
    TrialTrack(const TrialPtr& trial, bool marksCulprit);

    // The first bad move, or else where the run breaks off. A right run has its start.
    Spot keySpot() const;
    // It breaks off as a call begins, with no bad move before that.
    bool growsWithoutEnd() const;

    Listing listing(CodeForm form, Language language) const override;
    std::optional<Path> culprit() const override {
        return marksCulprit_ ? RunTrack::culprit() : std::nullopt;
    }
    Remark remarkAt(const Spot& spot, const Wording& wording, Disclosure disclosure) const override;

protected:
    Phrase narrateLine(const Frame& frame, const Phrase& self) const override;

private:
    TrialPtr trial_;
    bool marksCulprit_;
};

// The line of the student's source that a frame is at.
int sourceLineOf(const Frame& frame);

} // namespace hanoi
