#pragma once

#include "core/problem.h"
#include "program/blame/culprit.h"
#include "program/outline.h"

#include <QMap>

namespace hanoi::program {

// All that blame is worked out from.
struct Evidence {
    const Problem& problem;
    const Recording& recording;
    const std::vector<Move>& printed; // Each with the disc that it names, or 0.
    const Outline& outline;
    QStringList pegNames = {}; // As the output has them, in the board's order.
    bool sizeIsKnown = true;
    bool checksLabels = false;

    int discsOfEachSize() const { return problem.puzzle().piecesPerSize(); }
};

// One way to understand the parameters of the recursive function, each by its index.
struct Roles {
    int example = 0; // The first call of the function.
    int size = 0;
    std::array<int, 3> pegs = {};  // Source, spare and target. The spare may be worked out inside.
    QMap<QString, int> pegOf = {}; // By keyOf.
    bool countsFromZero = false;
    bool countsTwins = false; // Its size is discs, and not pairs.
    int flag = kNone;
    bool flagMeansReversed = true;
};

// By call. Only those of the recursive function have one.
using Promises = std::vector<std::optional<Promise>>;

// What tells one peg's value from another's.
inline const QString& keyOf(const Given& given) {
    return given.identity.isEmpty() ? given.text : given.identity;
}
bool isSameFunction(const Activation& one, const Activation& other);
Promises promisesOf(const Recording& recording, const Roles& roles);

// A move or a call of the recursion, as one call makes it, whether itself or through helpers.
struct Deed {
    int line = 0;
    int time = 0;
    int callee = kNone;
    int move = kNone;
    int printer = kNone; // The call that printed the move, and its line.
    int printedAt = 0;
};

std::vector<Deed> deedsOf(const Recording& recording, const Promises& promises, int call);

} // namespace hanoi::program
