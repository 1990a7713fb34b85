#pragma once

#include "core/board_kind.h"
#include "core/rules/tower_rules.h"
#include "core/solver.h"

#include <span>

namespace hanoi {

struct Puzzle;
struct Problem;

// How a count stands to the fewest moves possible.
enum class Standing { Minimum, BestKnown, Longer };

struct Tally {
    Count moves;
    Standing standing = Standing::Minimum;
};

// A puzzle with every choice made but the start and the goal.
struct Variant {
    const Puzzle* puzzle = nullptr;
    int size = 0; // Discs, pairs or rings.
    int places = 0;
    int method = 0; // An index into the puzzle's methods.
    int split = 0;  // The discs that the first call parks; 0 leaves it to the method.

    bool operator==(const Variant&) const = default;
};

// A way to move a whole tower, or to take all rings off or put them on.
struct WholeMethod {
    std::string_view id;
    MethodPtr (*make)(const Variant&, int from, int to);
    Count (*count)(const Variant&, int from, int to);
    int onlyPlaces = 0; // The one number of pegs that it works on, if it is so limited.
    bool takesSplit = false;

    bool fits(int places) const { return onlyPlaces == 0 || onlyPlaces == places; }
};

// One row of the catalogue: all that the rest of the program knows about a puzzle.
struct Puzzle {
    std::string_view id;
    const BoardKind* board = &towerBoard();
    Traffic traffic = Traffic::Free;
    Twins twins = Twins::None;
    int fewestPlaces = 3;
    int mostPlaces = 3;
    int defaultSize = 3;
    bool goalIsWhole = false;
    bool movesInPairs = false;
    // Two of its methods can be raced, and a sheet or a title says which one it shows.
    bool comparesMethods = false;
    // It is solved by the textbook program, which Build can write and Check can diagnose.
    bool hasProgram = false;
    // The puzzles whose rules, read in turn, are all the rules of this one.
    std::vector<std::string_view> rulesFrom;
    // Its picture in a gallery: this size, after the given fraction of its solution.
    int portraitSize = 6;
    int portraitFraction = 3;
    // The same toy under another way of counting: switching between them keeps the position.
    std::string_view sibling = {};
    RulesPtr (*makeRules)(const Variant&);
    // The first is the shortest known, and is proven so on up to `provenPlaces` pegs.
    std::vector<WholeMethod> methods;
    int provenPlaces = 4;
    SolverPtr (*makeSolver)(const Problem&, const Progress&);
    // The largest size that a table of distances serves; null where a formula serves them all.
    int (*tableLimit)(int places) = nullptr;

    bool hasPegChoice() const { return fewestPlaces != mostPlaces; }
    int piecesPerSize() const { return twins == Twins::None ? 1 : 2; }
    int sizeOf(int piece) const { return twins == Twins::None ? piece : pairOf(piece); }
};

std::span<const Puzzle> catalogue();
const Puzzle* findPuzzle(std::string_view id);
// The classic tower, which is meant wherever no puzzle is named.
const Puzzle& defaultPuzzle();

} // namespace hanoi
