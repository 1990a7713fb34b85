#pragma once

#include "program/run_track.h"

namespace hanoi {

// The filled blanks, run on a tower.
class BlanksTrack final : public program::RunTrack {
public:
    BlanksTrack(const Program& filled, const Problem& problem);

    // Whether the program is right for any number of discs.
    bool isRight() const { return !failsAt_; }
    bool isEndless() const { return run().overflows && !run().refusal; }
    // The tag of the line at fault, if the run fails.
    std::string_view guiltyLine() const;

    Listing listing(CodeForm form, Language language) const override;
    Remark remarkAt(const Spot& spot, const Wording& wording, Disclosure disclosure) const override;

protected:
    Phrase narrateLine(const Frame& frame, const Phrase& self) const override;

private:
    Phrase symptom(const Wording& wording) const;

    Program program_;
    std::optional<int> failsAt_; // A size that the program gets wrong.
};

} // namespace hanoi
