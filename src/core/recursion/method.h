#pragma once

#include "core/position.h"

#include <compare>
#include <memory>
#include <string_view>
#include <variant>
#include <vector>

namespace hanoi {

// The function that a call runs.
enum class Routine {
    Hanoi,
    Restricted,
    Arrange,
    Pass,
    FlaggedPass,
    Gold,
    GatherPairs,
    FrameStewart,
    TwoAside,
    RingsOff,
    RingsOn,
    ArrangeRings,
    FollowTable,
    Resume,
    Written, // A student's hanoi, whose pegs need not be those of its move.
};

// Why a step is taken, which is what the narration explains.
enum class Purpose {
    Clear,    // A call that gets smaller discs out of the way.
    Carry,    // A call that moves the discs uncovered by that, with one peg fewer.
    Rebuild,  // A call that brings the smaller discs back on top.
    Settle,   // A call that takes the smaller pieces to their places in the goal.
    Unlock,   // A call that sets up the rings that lock a later one.
    Restore,  // A call that puts rings back on, so that they can all come off together.
    Base,     // A move that needs no preparation.
    Freed,    // A move that the calls before it have made possible.
    StopOver, // The same, to a peg where the disc will not stay.
    Shortest, // A move read from a table of distances.
    Retrace,  // A move that takes back a detour.
};

// Stands for a peg where the pieces lie as the start or the goal has them, not as one tower.
inline constexpr int kScattered = -1;

// One call with its arguments. Equal calls expand equally.
struct Call {
    Routine routine = Routine::Hanoi;
    int first = 1; // The call is responsible for pieces `first` to `last`.
    int last = 0;
    int from = kScattered;
    int to = kScattered;
    unsigned spares = 0;      // One bit for each other peg that it may use.
    std::uint64_t before = 0; // On entry: the reversed pairs, or the rings that are on.
    std::uint64_t after = 0;  // On return: the rings that are on.

    int pieces() const { return last - first + 1; }
    std::vector<int> sparePegs() const;
    auto operator<=>(const Call&) const = default;
};

// A call on pieces 1 to `last` of a board with three pegs.
Call threePegCall(Routine routine, int last, int from, int to);

struct Step {
    std::variant<Move, Call> action;
    std::string_view line; // The tag of its line in the method's listings.
    Purpose purpose;
};

// A way to solve a puzzle, told one call at a time.
class Method {
public:
    virtual ~Method() = default;

    // The name of its program in resources/listings.
    virtual std::string_view listing() const = 0;
    virtual Call root() const = 0;
    virtual std::vector<Step> expand(const Call& call) const = 0;
    // Does all that the call does at once. A method that knows no shortcut returns false, and the
    // call is walked step by step.
    virtual bool carryOut(const Call& call, Position& position) const = 0;
    // Whether a call that does nothing is still made, and so seen in the tree and on the stack.
    virtual bool keepsIdleCalls() const { return false; }
};

using MethodPtr = std::shared_ptr<const Method>;

} // namespace hanoi
