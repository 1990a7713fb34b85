#include "core/problem.h"

#include <algorithm>

namespace hanoi {
namespace {

Variant withBestMethod(Variant variant) {
    variant.method = 0;
    variant.split = 0;
    return variant;
}

// A count that no solution can beat. Every smaller disc moves before the largest first does, and
// again after it last does. Each time, two that move only once cannot share a peg, since the larger
// would lie on top, so all but one for each free peg move twice.
Count plainLowerBound(const Variant& variant) {
    const int smaller = variant.size - 1;
    const int movedTwice = std::max(0, smaller - (variant.places - 2));
    return 2 * (smaller + movedTwice) + 1;
}

} // namespace

Problem Problem::between(const Variant& variant, int from, int to) {
    const RulesPtr rules = variant.puzzle->makeRules(variant);
    return {variant, rules, Position(rules->pieceCount(), from), Position(rules->pieceCount(), to)};
}

Problem Problem::usual(const Variant& variant) {
    const auto [from, to] = variant.puzzle->board->usualEnds(variant.places);
    return between(variant, from, to);
}

std::pair<int, int> Problem::ends() const {
    if (variant.size == 0 && board().hasPegs)
        return board().usualEnds(variant.places);
    return {start.placeOf(1), goal.placeOf(1)};
}

bool Problem::isWhole() const {
    return wholePlace(start) && wholePlace(goal);
}

bool Problem::isExact() const {
    return puzzle().tableLimit == nullptr || variant.size <= puzzle().tableLimit(variant.places);
}

Problem Problem::byBestMethod() const {
    return {withBestMethod(variant), rules, start, goal};
}

std::string Problem::printed(Move move) const {
    if (board().movesNamePiece)
        return rules->format(move);
    return std::to_string(move.piece) + ' ' + pegLetter(move.from) + ' ' + pegLetter(move.to);
}

SolverPtr Problem::makeSolver(const Progress& progress) const {
    return isExact() ? puzzle().makeSolver(*this, progress) : nullptr;
}

RecursionPtr Problem::solution(const Solver* solver) const {
    if (!isWhole())
        return solver != nullptr ? solver->plan(start) : nullptr;
    const WholeMethod& method = puzzle().methods[variant.method];
    const auto [from, to] = ends();
    return std::make_shared<Recursion>(rules, method.make(variant, from, to), start);
}

Problem towerProblem(int discs, int from, int to) {
    return Problem::between({&defaultPuzzle(), discs, 3}, from, to);
}

std::optional<int> wholePlace(const Position& position) {
    return position.reversedPairs() == 0 ? position.commonPlace() : std::nullopt;
}

Tally countWhole(const Variant& variant, int from, int to) {
    if (from == to || variant.size == 0)
        return {};
    const Puzzle& puzzle = *variant.puzzle;
    const Count moves = puzzle.methods[variant.method].count(variant, from, to);
    if (moves > puzzle.methods.front().count(withBestMethod(variant), from, to))
        return {moves, Standing::Longer};
    const bool isProven =
        variant.places <= puzzle.provenPlaces || moves == plainLowerBound(variant);
    return {moves, isProven ? Standing::Minimum : Standing::BestKnown};
}

RecursionPtr solve(const Problem& problem) {
    return problem.solution(problem.isWhole() ? nullptr : problem.makeSolver().get());
}

Tally tallyOf(const Problem& problem, const Recursion& solution) {
    if (!problem.isWhole())
        return {solution.moves(), Standing::Minimum};
    const auto [from, to] = problem.ends();
    return countWhole(problem.variant, from, to);
}

} // namespace hanoi
