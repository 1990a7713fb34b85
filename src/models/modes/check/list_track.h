#pragma once

#include "check/checked_list.h"
#include "session/track.h"

namespace hanoi {

// One judged run of a list. It can show the best move in the place of one step.
class ListTrack final : public Track {
public:
    ListTrack(check::CheckedListPtr list, int run)
        : Track(list->runs[run].judgement().problem), list_(std::move(list)), run_(run) {}

    const check::Walkthrough& walk() const { return list_->runs[run_]; }
    // At this step, shows the position in which there was a choice, with `better` made in it.
    void replace(int step, std::optional<Move> better) { replaced_ = {step, better}; }
    void restore() { replaced_.reset(); }
    bool isReplacedAt(const Spot& spot) const {
        return replaced_ && replaced_->step == stepAt(spot);
    }

    Count length() const override { return walk().lastStep(); }
    Position positionAt(const Spot& spot) const override;
    std::vector<Position> positionsBetween(int first, int last) const override {
        return walk().positionsBetween(first, last);
    }
    std::optional<Move> moveAt(const Spot& spot) const override;
    Remark remarkAt(const Spot& spot, const Wording& wording, Disclosure disclosure) const override;
    std::optional<Refusal> refusalAt(const Spot& spot) const override;
    std::optional<Gathering> neededAt(const Spot& spot) const override;
    // A detour that comes before an illegal move is marked, but is not what the verdict is about.
    bool pausesAt(const Spot& spot) const override { return stepAt(spot) == walk().keyStep(); }

private:
    struct Replacement {
        int step;
        std::optional<Move> better;
    };

    int stepAt(const Spot& spot) const { return spot.moves.clamped(0, walk().lastStep()); }

    check::CheckedListPtr list_;
    int run_;
    std::optional<Replacement> replaced_;
};

} // namespace hanoi
