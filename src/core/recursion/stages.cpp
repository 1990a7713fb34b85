#include "core/recursion/stages.h"

#include <bitset>
#include <set>

namespace hanoi {
namespace {

struct StageFinder {
    std::vector<Stage> stages;
    std::bitset<kMaxPieces + 1> moved;
    std::set<const Node*> visited;

    Count covered() const { return stages.empty() ? Count(0) : stages.back().end; }

    void visit(const Node& node, const Count& movesBefore) {
        // A call that has run before cannot move a piece for the first time.
        if (!visited.insert(&node).second)
            return;
        for (const Part& part : node.parts) {
            if (part.callee != nullptr) {
                visit(*part.callee, movesBefore + part.movesBefore);
            } else if (part.isMove() &&
                       (!moved[part.move.piece] || !moved[part.move.lastPiece()])) {
                moved.set(part.move.piece).set(part.move.lastPiece());
                stages.push_back({covered(), movesBefore + part.movesBefore + 1, part.move});
            }
        }
    }
};

} // namespace

std::vector<Stage> stagesOf(const Recursion& recursion) {
    StageFinder finder;
    finder.visit(recursion.root(), 0);
    if (finder.covered() < recursion.moves())
        finder.stages.push_back({finder.covered(), recursion.moves(), std::nullopt});
    return finder.stages;
}

} // namespace hanoi
