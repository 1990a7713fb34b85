#include "core/recursion/cursor.h"

#include <algorithm>

namespace hanoi {

Cursor::Cursor(RecursionPtr recursion)
    : recursion_(std::move(recursion)), stack_{Frame{&recursion_->root()}} {}

Cursor::Event Cursor::event() const {
    const Frame& top = stack_.back();
    if (top.at == Frame::kEntered)
        return Event::Call;
    return top.at == top.partCount() ? Event::Return : Event::Move;
}

Path Cursor::path() const {
    Path path;
    for (std::size_t level = 0; level + 1 < stack_.size(); ++level)
        path.push_back(stack_[level].at);
    return path;
}

Count Cursor::movesMade() const {
    Count moves = event() == Event::Move ? 1 : 0;
    for (const Frame& frame : stack_) {
        if (frame.at == frame.partCount())
            moves += frame.node->moves;
        else if (frame.at != Frame::kEntered)
            moves += frame.part().movesBefore;
    }
    return moves;
}

Position Cursor::position() const {
    Position position = recursion_->start();
    for (const Frame& frame : stack_) {
        for (int index = 0; index < frame.at; ++index)
            recursion_->carryOut(frame.node->parts[index], position);
    }
    if (event() == Event::Move)
        recursion_->carryOut(stack_.back().part(), position);
    return position;
}

std::optional<Move> Cursor::lastMove() const {
    Cursor earlier = *this;
    while (earlier.event() != Event::Move) {
        if (!earlier.stepInBack())
            return std::nullopt;
    }
    return earlier.stack_.back().part().move;
}

std::optional<Move> Cursor::nextMove() const {
    Cursor later = *this;
    later.stepMove();
    return later.event() == Event::Move ? later.lastMove() : std::nullopt;
}

bool Cursor::seek(const Count& move) {
    if (move < 0 || move > recursion_->moves())
        return false;
    stack_.assign(1, Frame{&recursion_->root()});
    if (move == 0)
        return true;
    Count skipped = move - 1;
    while (true) {
        Frame& frame = stack_.back();
        const auto& parts = frame.node->parts;
        const auto next = std::ranges::upper_bound(parts, skipped, {}, &Part::movesBefore);
        frame.at = static_cast<int>(next - parts.begin()) - 1;
        const Part& part = frame.part();
        if (part.callee == nullptr)
            return true;
        skipped -= part.movesBefore;
        stack_.push_back({part.callee});
    }
}

bool Cursor::goTo(const Path& path) {
    std::vector<Frame> stack{Frame{&recursion_->root()}};
    for (const int index : path) {
        Frame& frame = stack.back();
        if (frame.at != Frame::kEntered || index < 0 || index >= frame.partCount())
            return false;
        frame.at = index;
        if (const Node* callee = frame.part().callee)
            stack.push_back({callee});
    }
    stack_ = std::move(stack);
    return true;
}

bool Cursor::stepIn() {
    if (atEnd())
        return false;
    if (event() == Event::Return)
        stack_.pop_back();
    Frame& top = stack_.back();
    if (++top.at < top.partCount() && top.part().callee != nullptr)
        stack_.push_back({top.part().callee});
    return true;
}

bool Cursor::stepInBack() {
    if (atStart())
        return false;
    if (event() == Event::Call)
        stack_.pop_back();
    Frame& top = stack_.back();
    if (--top.at != Frame::kEntered && top.part().callee != nullptr) {
        Frame returning{top.part().callee};
        returning.at = returning.partCount();
        stack_.push_back(returning);
    }
    return true;
}

bool Cursor::stepMove() {
    if (!stepIn())
        return false;
    while (event() != Event::Move && stepIn()) {}
    return true;
}

bool Cursor::stepMoveBack() {
    if (atStart())
        return false;
    return seek(std::max(movesMade() - 1, Count(0)));
}

bool Cursor::stepOver() {
    if (!stepIn())
        return false;
    if (event() == Event::Call)
        stack_.back().at = stack_.back().partCount();
    return true;
}

bool Cursor::stepOverBack() {
    if (event() == Event::Return && !atEnd())
        stack_.back().at = Frame::kEntered;
    return stepInBack();
}

bool Cursor::stepOut() {
    if (atEnd())
        return false;
    if (event() == Event::Return)
        stack_.pop_back();
    stack_.back().at = stack_.back().partCount();
    return true;
}

bool Cursor::stepOutBack() {
    if (atStart())
        return false;
    if (event() == Event::Call)
        stack_.pop_back();
    stack_.back().at = Frame::kEntered;
    return true;
}

} // namespace hanoi
