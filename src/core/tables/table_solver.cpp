#include "core/tables/table_solver.h"

#include "core/methods/scripted.h"
#include "core/tables/more_pegs_space.h"
#include "core/tables/ordered_pairs_space.h"

#include <limits>

namespace hanoi {
namespace {

// A Space packs positions into 64-bit states, numbers them densely and lists their neighbours.
template <class Space> class TableSolver final : public Solver {
public:
    TableSolver(RulesPtr rules, const Position& goal, Space space)
        : Solver(std::move(rules)), goal_(goal), space_(std::move(space)) {}

    bool search(const Progress& progress) {
        constexpr std::uint16_t kUnseen = std::numeric_limits<std::uint16_t>::max();
        distances_.assign(space_.size(), kUnseen);
        std::vector<std::uint64_t> frontier{space_.pack(goal_)};
        distances_[space_.indexOf(frontier.front())] = 0;
        std::size_t done = 0;
        for (std::uint16_t distance = 1; !frontier.empty(); ++distance) {
            std::vector<std::uint64_t> next;
            for (const std::uint64_t state : frontier) {
                if (++done % kStatesPerReport == 0 && progress &&
                    !progress(static_cast<double>(done) / static_cast<double>(space_.size())))
                    return false;
                space_.forEachNeighbour(state, [&](std::uint64_t neighbour) {
                    std::uint16_t& known = distances_[space_.indexOf(neighbour)];
                    if (known == kUnseen) {
                        known = distance;
                        next.push_back(neighbour);
                    }
                });
            }
            frontier = std::move(next);
        }
        return true;
    }

    Count distance(const Position& position) const override {
        return distances_[space_.indexOf(space_.pack(position))];
    }

    MethodPtr methodFrom(const Position& start) const override {
        std::vector<Move> moves;
        for (Position position = start; position != goal_;) {
            moves.push_back(bestMoves(position).front());
            rules().make(position, moves.back());
        }
        return moveListMethod(moves, goal_);
    }

private:
    static constexpr std::size_t kStatesPerReport = 4096;

    Position goal_;
    Space space_;
    std::vector<std::uint16_t> distances_;
};

template <class Space>
SolverPtr searched(RulesPtr rules, const Position& goal, Space space, const Progress& progress) {
    auto solver = std::make_shared<TableSolver<Space>>(std::move(rules), goal, std::move(space));
    return solver->search(progress) ? solver : nullptr;
}

} // namespace

SolverPtr orderedPairsSolver(RulesPtr rules, const Position& goal, const Progress& progress) {
    return searched(std::move(rules), goal, OrderedPairsSpace(goal.pieceCount() / 2), progress);
}

SolverPtr morePegsSolver(RulesPtr rules, const Position& goal, const Progress& progress) {
    MorePegsSpace space(goal.pieceCount(), rules->placeCount(), goal.placeOf(1));
    return searched(std::move(rules), goal, std::move(space), progress);
}

} // namespace hanoi
