#pragma once

#include "core/recursion/recursion.h"

namespace hanoi {

// Names a call or a move by the index of the part taken at each level below the root.
using Path = std::vector<int>;

struct Frame {
    static constexpr int kEntered = -1;

    const Node* node;
    int at = kEntered; // The part that it is at, or waits at.

    int partCount() const { return static_cast<int>(node->parts.size()); }
    const Part& part() const { return node->parts[at]; }
    // The next call that it will make. There must be one.
    const Call& nextCall() const;
    bool operator==(const Frame&) const = default;
};

// A moment of a recursion, as a debugger would stop at it. Every operation costs in proportion to
// the depth. Those that return a bool say whether it moved.
class Cursor {
public:
    enum class Event {
        Call,      // The top frame has just begun.
        Reckoning, // It has just run a line that neither moves nor calls.
        Move,      // It has just made a move.
        Calling,   // It is at a line that calls, and has not yet made the call.
        Return,    // It is back at that line, and the call has left the stack.
    };

    explicit Cursor(RecursionPtr recursion);

    const RecursionPtr& recursion() const { return recursion_; }
    // The root first. It is empty at the end.
    const std::vector<Frame>& stack() const { return stack_; }
    Event event() const;
    // The call that is about to be made, or has just returned. Null at any other event.
    const Node* callee() const;
    // Of the call on top.
    Path path() const;
    Count movesMade() const;
    Position position() const;
    // The latest move and the coming one, where there is one.
    std::optional<Move> lastMove() const;
    std::optional<Move> nextMove() const;
    bool atStart() const { return stack_.size() == 1 && event() == Event::Call; }
    bool atEnd() const { return stack_.empty(); }
    bool isBefore(const Cursor& other) const;

    // To just after the given move; 0 is the start. A move out of range leaves it where it is.
    bool seek(const Count& move);
    // To the beginning of the call, or to just after the move, that the path names.
    bool goTo(const Path& path);

    // To every event.
    bool stepLine();
    bool stepLineBack();
    // To every move, and to the beginning and the return of every call that is not quiet.
    bool stepIn();
    bool stepInBack();
    bool stepMove();
    bool stepMoveBack();
    // Like stepping in, but a call is run, or taken back, as a whole.
    bool stepOver();
    bool stepOverBack();
    // To the return of the call that is running.
    bool stepOut();
    // Back to the beginning of the call that is running, or of one that has just returned.
    bool stepOutBack();

    bool operator==(const Cursor&) const = default;

private:
    bool isStopOfStepIn() const;
    void enterCallee();

    RecursionPtr recursion_;
    std::vector<Frame> stack_;
    bool returned_ = false; // From the call that the top frame is at.
};

} // namespace hanoi
