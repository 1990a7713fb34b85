#include "core/recursion/cursor.h"

#include <algorithm>
#include <limits>

namespace hanoi {

const Call& Frame::nextCall() const {
    return std::find_if(node->parts.begin() + at + 1, node->parts.end(),
                        [](const Part& part) { return part.callee != nullptr; })
        ->callee->call;
}

Cursor::Cursor(RecursionPtr recursion)
    : recursion_(std::move(recursion)), stack_{Frame{&recursion_->root()}} {}

Cursor::Event Cursor::event() const {
    if (returned_)
        return Event::Return;
    const Frame& top = stack_.back();
    if (top.at == Frame::kEntered)
        return Event::Call;
    if (top.part().callee != nullptr)
        return Event::Calling;
    return top.part().isMove() ? Event::Move : Event::Reckoning;
}

const Node* Cursor::callee() const {
    if (atEnd())
        return &recursion_->root();
    return event() == Event::Call ? nullptr : stack_.back().part().callee;
}

Path Cursor::path() const {
    Path path;
    for (std::size_t level = 0; level + 1 < stack_.size(); ++level)
        path.push_back(stack_[level].at);
    return path;
}

Count Cursor::movesMade() const {
    Count moves = returned_ ? callee()->moves : Count(event() == Event::Move ? 1 : 0);
    for (const Frame& frame : stack_) {
        if (frame.at != Frame::kEntered)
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
    if (returned_)
        recursion_->carryOut(*callee(), position);
    else if (event() == Event::Move)
        recursion_->carryOut(stack_.back().part(), position);
    return position;
}

std::optional<Move> Cursor::lastMove() const {
    Cursor earlier = *this;
    while (earlier.event() != Event::Move) {
        if (!earlier.stepLineBack())
            return std::nullopt;
    }
    return earlier.stack_.back().part().move;
}

std::optional<Move> Cursor::nextMove() const {
    Cursor later = *this;
    later.stepMove();
    return later.event() == Event::Move ? later.lastMove() : std::nullopt;
}

bool Cursor::isBefore(const Cursor& other) const {
    const auto place = [](const Cursor& cursor) {
        Path parts;
        for (const Frame& frame : cursor.stack_)
            parts.push_back(frame.at);
        if (cursor.returned_)
            parts.push_back(std::numeric_limits<int>::max());
        return parts;
    };
    return place(*this) < place(other);
}

bool Cursor::seek(const Count& move) {
    if (move < 0 || move > recursion_->moves())
        return false;
    stack_.assign(1, Frame{&recursion_->root()});
    returned_ = false;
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
    returned_ = false;
    return true;
}

void Cursor::enterCallee() {
    stack_.push_back({callee()});
    returned_ = false;
}

bool Cursor::stepLine() {
    if (atEnd())
        return false;
    if (event() == Event::Calling) {
        enterCallee();
        return true;
    }
    returned_ = false;
    if (Frame& top = stack_.back(); ++top.at == top.partCount())
        stepOut();
    return true;
}

bool Cursor::stepLineBack() {
    if (atStart())
        return false;
    if (event() == Event::Call) {
        stack_.pop_back();
        return true;
    }
    if (returned_) {
        enterCallee();
        stack_.back().at = stack_.back().partCount();
    }
    Frame& top = stack_.back();
    returned_ = --top.at != Frame::kEntered && top.part().callee != nullptr;
    return true;
}

bool Cursor::isStopOfStepIn() const {
    if (atStart() || atEnd())
        return true;
    if (event() == Event::Call)
        return !stack_[stack_.size() - 2].part().quiet;
    return event() != Event::Calling && !stack_.back().part().quiet;
}

bool Cursor::stepIn() {
    if (!stepLine())
        return false;
    while (!isStopOfStepIn())
        stepLine();
    return true;
}

bool Cursor::stepInBack() {
    if (!stepLineBack())
        return false;
    while (!isStopOfStepIn())
        stepLineBack();
    return true;
}

bool Cursor::stepMove() {
    if (!stepLine())
        return false;
    while (event() != Event::Move && stepLine()) {}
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
        stepOut();
    return true;
}

bool Cursor::stepOverBack() {
    if (returned_ && !atEnd())
        enterCallee();
    return stepInBack();
}

bool Cursor::stepOut() {
    if (atEnd())
        return false;
    stack_.pop_back();
    returned_ = true;
    return true;
}

bool Cursor::stepOutBack() {
    if (atStart())
        return false;
    if (returned_)
        enterCallee();
    else if (event() == Event::Call)
        stack_.pop_back();
    stack_.back().at = Frame::kEntered;
    return true;
}

} // namespace hanoi
