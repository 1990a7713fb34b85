#include "core/recursion/recursion.h"

#include <algorithm>

namespace hanoi {

Recursion::Recursion(RulesPtr rules, MethodPtr method, const Position& start)
    : rules_(std::move(rules)), method_(std::move(method)), start_(start),
      root_(&nodeFor(method_->root())) {}

const Node& Recursion::nodeFor(const Call& call) {
    if (const auto known = nodes_.find(call); known != nodes_.end())
        return known->second;
    Node node;
    node.call = call;
    for (const Step& step : method_->expand(call)) {
        Part part{nullptr, {}, step.line, step.purpose, node.moves};
        if (const Call* callee = std::get_if<Call>(&step.action)) {
            part.callee = &nodeFor(*callee);
            if (part.callee->parts.empty() && !method_->keepsIdleCalls())
                continue;
            node.moves += part.callee->moves;
            node.height = std::max(node.height, part.callee->height + 1);
        } else {
            part.move = std::get<Move>(step.action);
            node.moves += 1;
        }
        node.parts.push_back(std::move(part));
    }
    return nodes_.emplace(call, std::move(node)).first->second;
}

bool Recursion::hasOneMovePerCall() const {
    return std::ranges::all_of(nodes_, [](const auto& entry) {
        const auto isMove = [](const Part& part) { return part.callee == nullptr; };
        return std::ranges::count_if(entry.second.parts, isMove) == 1;
    });
}

void Recursion::carryOut(const Node& node, Position& position) const {
    if (node.parts.empty() || method_->carryOut(node.call, position))
        return;
    for (const Part& part : node.parts)
        carryOut(part, position);
}

void Recursion::carryOut(const Part& part, Position& position) const {
    if (part.callee != nullptr)
        carryOut(*part.callee, position);
    else
        rules_->make(position, part.move);
}

} // namespace hanoi
