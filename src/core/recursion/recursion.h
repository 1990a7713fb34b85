#pragma once

#include "core/count.h"
#include "core/recursion/method.h"
#include "core/rules/rules.h"

#include <map>

namespace hanoi {

struct Node;

// One line that a call runs: a call of its own, a move, or a reckoning.
struct Part {
    const Node* callee = nullptr;
    Move move = {};
    std::optional<Reckoning> reckoning = {};
    std::string_view line;
    Purpose purpose = Purpose::Base;
    Count movesBefore; // Made by the earlier parts of the same call.
    // A reckoning, a method's call that makes no move, or a call of a student's helper. Only
    // stepping by line stops at it.
    bool quiet = false;

    bool isMove() const { return callee == nullptr && !reckoning; }
};

struct Node {
    Call call;
    std::vector<Part> parts;
    Count moves;
    int height = 1;  // Its levels in the tree, which leaves quiet calls out.
    int deepest = 1; // The most frames that it ever has on the stack, its own included.

    // The moves and the calls that are not quiet.
    std::vector<const Part*> mainParts() const;
};

// A method run from a position. Equal calls share one node, so the 2^64 - 1 calls of 64 discs are
// fewer than 200 nodes, and no list of moves or of calls is ever built.
class Recursion {
public:
    Recursion(RulesPtr rules, MethodPtr method, const Position& start);
    Recursion(const Recursion&) = delete;
    Recursion& operator=(const Recursion&) = delete;

    const Node& root() const { return *root_; }
    const Count& moves() const { return root_->moves; }
    const Position& start() const { return start_; }
    const RulesPtr& rules() const { return rules_; }
    const MethodPtr& method() const { return method_; }
    // Whether it is the run of a student's program, whose moves need not be legal.
    bool isRecorded() const { return root_->call.written != nullptr; }

    void carryOut(const Node& node, Position& position) const;
    void carryOut(const Part& part, Position& position) const;

private:
    const Node& nodeFor(const Call& call);

    RulesPtr rules_;
    MethodPtr method_;
    Position start_;
    std::map<Call, Node> nodes_;
    const Node* root_;
};

using RecursionPtr = std::shared_ptr<const Recursion>;

// Hands every move to `visit` in order, in constant memory, until that returns false.
template <class Visit> bool forEachMove(const Node& node, Visit&& visit) {
    for (const Part& part : node.parts) {
        if (part.isMove() ? !visit(part.move)
                          : part.callee != nullptr && !forEachMove(*part.callee, visit))
            return false;
    }
    return true;
}

} // namespace hanoi
