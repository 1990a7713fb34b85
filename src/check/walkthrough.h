#pragma once

#include "check/checker.h"
#include "text/wording.h"

namespace hanoi::check {

// One judged run, ready to be replayed from any step. Step k is just after move k, or is the
// refusal of that move.
class Walkthrough {
public:
    // Walks the whole run once. The report must outlive it.
    Walkthrough(const Report& report, std::size_t run);

    const Judgement& judgement() const { return *judgement_; }
    int lastStep() const;
    // The fault, or else the first detour, or else the end.
    int keyStep() const;
    bool isFault(int step) const;
    bool isDetour(int step) const;
    // The listed detour that this step is part of, unless the list only aims at another peg.
    const Stretch* stretchAt(int step) const;
    bool isRefused(int step) const { return step > static_cast<int>(judgement_->legalMoves); }

    Position positionAt(int step) const;
    // At each of these steps, for the cost of one walk.
    std::vector<Position> positionsBetween(int first, int last) const;
    Move moveAt(int step) const;
    int lineAt(int step) const { return list_->moves[step - 1].line; }
    // The first move on this line or after it, which may be past the last step or the last move.
    int stepFrom(int line) const;
    bool hasMoveOn(int line) const;

    // The best moves in place of a refused one or a detour, or after an unfinished end.
    std::vector<Move> betterAt(int step) const;
    // The position in which those are made.
    Position choiceAt(int step) const;
    // What happens at a step, and what could have been done there.
    Phrase narrate(int step, const Wording& wording) const;

private:
    Phrase alternatives(int step, const Wording& wording) const;

    const MoveList* list_;
    const Judgement* judgement_;
    std::vector<Position> milestones_;
};

} // namespace hanoi::check
