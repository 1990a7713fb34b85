#include "lesson/functions.h"

#include "core/recursion/cursor.h"
#include "core/recursion/stages.h"
#include "core/request.h"
#include "core/rules/ring_rules.h"

#include <bit>
#include <limits>

namespace hanoi::lesson {
namespace {

using Arguments = std::vector<Count>;
using Value = std::optional<Count>;

constexpr int kMostStagedRings = 12;

Value movesOf(Request request, const Count& size) {
    request.size = size.toString();
    const auto tally = count(request);
    return tally ? Value(tally->moves) : std::nullopt;
}

Value movesOf(const char* puzzle, const Arguments& a) {
    return movesOf({.puzzle = puzzle}, a[0]);
}

Value discOfMove(const Arguments& a) {
    static const RecursionPtr tower = solve(*resolve({.size = std::to_string(kMaxSize)}));
    Cursor cursor(tower);
    cursor.seek(a[0]);
    const auto move = cursor.lastMove();
    return move ? Value(move->piece) : std::nullopt;
}

std::uint64_t ringsAfter(const Count& step) {
    return ringsAtStep(step.toBits().value_or(0));
}

// The stage of taking a[0] rings off in which a ring comes off for the a[1]-th first time.
std::optional<Stage> stageOf(const Arguments& a) {
    const auto stages = stagesOf(*solve(*resolve({.puzzle = "rings", .size = a[0].toString()})));
    const int index = a[1].clamped(1, kMostStagedRings) - 1;
    return index < std::ssize(stages) && stages[index].milestone ? std::optional(stages[index])
                                                                 : std::nullopt;
}

} // namespace

std::span<const Function> functions() {
    constexpr std::int64_t kLargest = std::numeric_limits<std::int64_t>::max();
    constexpr Function::Range size{0, kMaxSize};
    constexpr Function::Range pegs{4, kMaxPegs};
    constexpr Function::Range step{1, kLargest};
    constexpr Function::Range staged{1, kMostStagedRings};
    static const std::vector<Function> all{
        {"classic", {size}, [](const Arguments& a) { return movesOf("classic", a); }},
        {"adjacent", {size}, [](const Arguments& a) { return movesOf("adjacent", a); }},
        {"cyclic", {size}, [](const Arguments& a) { return movesOf("cyclic", a); }},
        {"silver", {size}, [](const Arguments& a) { return movesOf("double", a); }},
        {"gold", {size}, [](const Arguments& a) { return movesOf("double-ordered", a); }},
        {"rings", {size}, [](const Arguments& a) { return movesOf("rings", a); }},
        {"paired", {size}, [](const Arguments& a) { return movesOf("rings-paired", a); }},
        {"pegs",
         {size, pegs},
         [](const Arguments& a) {
             return movesOf({.puzzle = "multi-peg", .pegs = a[1].toString()}, a[0]);
         }},
        {"aside",
         {size},
         [](const Arguments& a) {
             return movesOf({.puzzle = "multi-peg", .method = "two-aside"}, a[0]);
         }},
        {"split",
         {size, pegs, size},
         [](const Arguments& a) {
             return movesOf(
                 {.puzzle = "multi-peg", .pegs = a[1].toString(), .split = a[2].toString()}, a[0]);
         }},
        {"disc", {step}, discOfMove},
        {"ring",
         {step},
         [](const Arguments& a) -> Value {
             return std::countr_zero(ringsAfter(a[0]) ^ ringsAfter(a[0] - 1)) + 1;
         }},
        {"gray",
         {{0, kLargest}},
         [](const Arguments& a) -> Value { return Count::fromBits(ringsAfter(a[0])); }},
        {"stagering",
         {staged, staged},
         [](const Arguments& a) {
             const auto stage = stageOf(a);
             return stage && stage->milestone ? Value(stage->milestone->piece) : std::nullopt;
         }},
        {"stagemove",
         {staged, staged},
         [](const Arguments& a) {
             const auto stage = stageOf(a);
             return stage ? Value(stage->end) : std::nullopt;
         }},
    };
    return all;
}

std::string movesExpression(const Puzzle& puzzle, int size) {
    static const std::map<std::string_view, std::string_view> otherNames{
        {"double", "silver"},
        {"double-ordered", "gold"},
        {"multi-peg", "pegs"},
        {"rings-paired", "paired"}};
    const std::string name(otherNames.contains(puzzle.id) ? otherNames.at(puzzle.id) : puzzle.id);
    return name + '(' + std::to_string(size) +
           (puzzle.hasPegChoice() ? ", " + std::to_string(puzzle.fewestPlaces) : "") + ')';
}

} // namespace hanoi::lesson
