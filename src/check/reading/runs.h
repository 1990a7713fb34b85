#pragma once

#include "check/reading/reading.h"

namespace hanoi::check {

// What stands between two moves, from the weakest sign of a new run to the surest.
enum class Gap { None, Space, Heading, Restart };

// Gathers a file's moves, and parts them where a program ran again.
class RunSplitter {
public:
    void noteGap(Gap gap) { pending_ = std::max(pending_, gap); }
    // The list's own step number, which starts again with each run.
    void noteStep(std::uint32_t step);
    void add(const ListedMove& move);

    std::vector<ListedMove>& moves() { return moves_; }
    std::vector<MoveList> split(const Setting& setting);

private:
    struct Seam {
        std::size_t at;
        Gap gap;
    };

    std::vector<ListedMove> moves_;
    std::vector<Seam> seams_;
    Gap pending_ = Gap::None;
    std::optional<std::uint32_t> firstStep_;
};

// Infers one numbering for all of the runs, unless the reading has been given one.
void settleNumbering(Reading& reading, const Setting& setting, const Choices& given);
// The most discs that the moves ever have away from a peg.
int discsTaken(std::span<const ListedMove> moves, int peg);

} // namespace hanoi::check
