#include "core/recursion/recursion.h"

#include <algorithm>

namespace hanoi {

std::vector<const Part*> Node::mainParts() const {
    std::vector<const Part*> main;
    for (const Part& part : parts) {
        if (!part.quiet)
            main.push_back(&part);
    }
    return main;
}

Recursion::Recursion(RulesPtr rules, MethodPtr method, const Position& start)
    : rules_(std::move(rules)), method_(std::move(method)), start_(start),
      root_(&nodeFor(method_->root())) {}

const Node& Recursion::nodeFor(const Call& call) {
    if (const auto known = nodes_.find(call); known != nodes_.end())
        return known->second;
    Node node;
    node.call = call;
    for (const Step& step : method_->expand(call)) {
        Part part{.line = step.line, .purpose = step.purpose, .movesBefore = node.moves};
        if (const Call* callee = std::get_if<Call>(&step.action)) {
            part.callee = &nodeFor(*callee);
            part.quiet =
                callee->written != nullptr ? callee->written->isHelper : part.callee->moves == 0;
            node.moves += part.callee->moves;
            node.height = std::max(node.height, part.quiet ? 0 : part.callee->height + 1);
            node.deepest = std::max(node.deepest, part.callee->deepest + 1);
        } else if (const Move* move = std::get_if<Move>(&step.action)) {
            part.move = *move;
            node.moves += 1;
        } else {
            part.reckoning = std::get<Reckoning>(step.action);
            part.quiet = true;
        }
        node.parts.push_back(std::move(part));
    }
    return nodes_.emplace(call, std::move(node)).first->second;
}

void Recursion::carryOut(const Node& node, Position& position) const {
    if (node.moves == 0 || method_->carryOut(node.call, position))
        return;
    for (const Part& part : node.parts)
        carryOut(part, position);
}

void Recursion::carryOut(const Part& part, Position& position) const {
    if (part.callee != nullptr)
        carryOut(*part.callee, position);
    else if (part.isMove())
        rules_->make(position, part.move);
}

} // namespace hanoi
