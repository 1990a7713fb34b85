#include "core/methods/scripted.h"

#include <ranges>
#include <utility>

namespace hanoi {
namespace {

// A root whose steps are given. The calls among them belong to another method.
class ScriptedMethod final : public Method {
public:
    ScriptedMethod(const Call& root, std::vector<Step> steps, MethodPtr inner)
        : root_(root), steps_(std::move(steps)), inner_(std::move(inner)) {}

    std::string_view listing() const override {
        return inner_ ? inner_->listing() : "follow-table";
    }
    Call root() const override { return root_; }

    std::vector<Step> expand(const Call& call) const override {
        return call == root_ ? steps_ : inner_->expand(call);
    }

    bool carryOut(const Call& call, Position& position) const override {
        return call != root_ && inner_->carryOut(call, position);
    }

private:
    Call root_;
    std::vector<Step> steps_;
    MethodPtr inner_;
};

Call scriptedRoot(Routine routine, const Position& goal) {
    return {.routine = routine,
            .last = goal.pieceCount(),
            .to = goal.commonPlace().value_or(kScattered)};
}

} // namespace

MethodPtr moveListMethod(const std::vector<Move>& moves, const Position& goal) {
    std::vector<Step> steps;
    for (const Move move : moves) {
        steps.push_back({Reckoning{true}, "loop", Purpose::UnderWay});
        steps.push_back({move, "move", Purpose::Shortest});
    }
    steps.push_back({Reckoning{false}, "loop", Purpose::UnderWay});
    return std::make_shared<ScriptedMethod>(scriptedRoot(Routine::FollowTable, goal),
                                            std::move(steps), nullptr);
}

MethodPtr resumeMethod(const std::vector<Move>& wayBack, const Cursor& cursor) {
    std::vector<Step> steps;
    steps.reserve(wayBack.size());
    for (const Move move : wayBack)
        steps.push_back({move, {}, Purpose::Retrace});
    // What is left of several calls runs as one, which no listing shows, so its steps have no line.
    int ahead = cursor.event() == Cursor::Event::Calling ? 0 : 1;
    for (const Frame& frame : std::ranges::reverse_view(cursor.stack())) {
        for (int index = frame.at + std::exchange(ahead, 1); index < frame.partCount(); ++index) {
            const Part& part = frame.node->parts[index];
            if (part.isMove())
                steps.push_back({part.move, {}, part.purpose});
            else if (!part.quiet)
                steps.push_back({part.callee->call, {}, Purpose::Resume});
        }
    }
    const Recursion& way = *cursor.recursion();
    Position goal = way.start();
    way.carryOut(way.root(), goal);
    return std::make_shared<ScriptedMethod>(scriptedRoot(Routine::Resume, goal), std::move(steps),
                                            way.method());
}

} // namespace hanoi
