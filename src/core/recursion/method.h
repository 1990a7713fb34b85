#pragma once

#include "core/position.h"
#include "core/recursion/written_call.h"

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
    Written, // A function of a student's own, with the names that she gave.
};

// Why a step is taken, which is what the narration explains.
enum class Purpose {
    Clear,    // A call that gets smaller discs out of the way.
    Carry,    // A call that moves the discs uncovered by that, with one peg fewer.
    Rebuild,  // A call that brings the smaller discs back on top.
    Settle,   // A call that takes the smaller pieces to their places in the goal.
    Unlock,   // A call that sets up the rings that lock a later one.
    Align,    // A call that sets ring 1 like ring 2, so that they can move together.
    Restore,  // A call that puts rings back on, so that they can all come off together.
    Resume,   // A call that was still to come when the method's way was left.
    Base,     // A move that needs no preparation.
    Freed,    // A move that the calls before it have made possible.
    StopOver, // The same, to a peg where the disc will not stay.
    Shortest, // A move read from a table of distances.
    Retrace,  // A move that takes back a detour.
    NoneLeft, // A test: is there nothing to move?
    OnlyOne,  // A test: is there just one piece?
    OnlyTwo,  // A test: are there just rings 1 and 2?
    Together, // A test: do rings 1 and 2 save a move by going together?
    Straight, // A test: may a disc go straight from the source to the target?
    UnderWay, // The test of a loop: is there another move to make?
    Split,    // A choice of how many discs to park.
    Park,     // A choice of where to park them.
    NextHop,  // A choice of the largest disc's next move.
    Key,      // A note of how the earlier rings must stand for the last to move.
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
    bool swapped = false;     // It is told that its bottom pair starts reversed.
    bool forGoal = false;     // It is given the goal, though its own discs may end as one tower.
    // In a recorded run each call has its own, so that no two share a node.
    const WrittenCall* written = nullptr;

    // Whether its pieces and its pegs say what it has to do.
    bool hasTask() const { return written == nullptr || written->hasPromise; }
    int pieces() const { return last - first + 1; }
    std::vector<int> sparePegs() const;
    auto operator<=>(const Call&) const = default;
};

// A call on pieces 1 to `last` of a board with three pegs.
Call threePegCall(Routine routine, int last, int from, int to);

// A line that neither moves nor calls: a test with its answer, or a choice.
struct Reckoning {
    bool holds = true;
};

// One line of the method's listings, as it is run.
struct Step {
    std::variant<Move, Call, Reckoning> action;
    std::string_view line; // Its tag in the listings.
    Purpose purpose;
};

// The line `if n == 0: return` in front of the steps, which are dropped if it holds.
std::vector<Step> unlessNoneLeft(const Call& call, std::vector<Step> steps,
                                 std::string_view line = "none");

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
};

using MethodPtr = std::shared_ptr<const Method>;

} // namespace hanoi
