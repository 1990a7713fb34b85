#pragma once

#include "core/recursion/recursion.h"

namespace hanoi {

// Names a call or a move by the index of the part taken at each level below the root.
using Path = std::vector<int>;

struct Frame {
    static constexpr int kEntered = -1;

    const Node* node;
    // The part that it is at: kEntered before the first, and parts.size() as it returns.
    int at = kEntered;

    int partCount() const { return static_cast<int>(node->parts.size()); }
    const Part& part() const { return node->parts[at]; }
    bool operator==(const Frame&) const = default;
};

// A moment of a recursion: just after a call began, a move was made or a call returned. Every
// operation costs in proportion to the depth. Those that return a bool say whether it moved.
class Cursor {
public:
    enum class Event { Call, Move, Return };

    explicit Cursor(RecursionPtr recursion);

    const RecursionPtr& recursion() const { return recursion_; }
    // The root first. A returning call is still on it.
    const std::vector<Frame>& stack() const { return stack_; }
    Event event() const;
    Path path() const;
    Count movesMade() const;
    Position position() const;
    // The latest move and the coming one, where there is one.
    std::optional<Move> lastMove() const;
    std::optional<Move> nextMove() const;
    bool atStart() const { return stack_.size() == 1 && event() == Event::Call; }
    bool atEnd() const { return stack_.size() == 1 && event() == Event::Return; }

    // To just after the given move; 0 is the start. A move out of range leaves it where it is.
    bool seek(const Count& move);
    // To the beginning of the call, or to just after the move, that the path names.
    bool goTo(const Path& path);

    bool stepIn();
    bool stepInBack();
    bool stepMove();
    bool stepMoveBack();
    // Like stepping in, but a call is run, or taken back, as a whole.
    bool stepOver();
    bool stepOverBack();
    // To the return, or back to the beginning, of the call that is running.
    bool stepOut();
    bool stepOutBack();

    bool operator==(const Cursor&) const = default;

private:
    RecursionPtr recursion_;
    std::vector<Frame> stack_;
};

} // namespace hanoi
