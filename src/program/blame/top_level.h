#pragma once

#include "program/blame/evidence.h"

namespace hanoi::program {

// The calls and moves that the program makes outside its recursion: one top call or, for gold, its
// seven phases. Each call is taken to keep its promise.
class TopLevel {
public:
    TopLevel(const Evidence& evidence, const Roles& roles, const Promises& promises);

    // The promise of the top call, if that is all there is.
    std::optional<Promise> onlyCall() const;
    // How much is wrong: 0 for nothing, 1 for the pegs or the flags, and 2 for the size.
    int wrongness() const;
    // The one step whose mending would solve the problem.
    std::optional<Culprit> culprit() const;

private:
    struct Phase {
        int maker;
        Deed deed;
        Promise task; // For a move, the size is the disc that it names.
    };

    void gather(int call);
    std::optional<std::vector<Position>> positionsOf(const std::vector<Phase>& phases) const;
    std::optional<Promise> mended(std::size_t index) const;
    std::optional<Culprit> wrongFlagOrLabel(const std::vector<Position>& positions) const;
    Culprit culpritAt(const Phase& phase, Culprit::Slip slip, const Promise& needed) const;
    Promise wholeTask() const;

    const Evidence& evidence_;
    const Roles& roles_;
    const Promises& promises_;
    std::vector<Phase> phases_;
};

} // namespace hanoi::program
