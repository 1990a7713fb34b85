#pragma once

#include "core/problem.h"

#include <QString>

namespace hanoi {

// How the start of a part leads to the goal: by `back`, and then by the last `left` moves of the
// whole problem's solution. Past the size of a table, nothing else bounds the distance.
struct KnownWay {
    std::vector<Move> back;
    Count left;

    bool operator==(const KnownWay&) const = default;
};

// All that is needed to put an attempt back as it was.
struct SavedAttempt {
    Problem whole;
    // The ends of the attempt itself, which may cover only part of the whole.
    Position start;
    Position goal;
    std::optional<KnownWay> way = {};
    std::vector<Move> moves = {};
    int made = 0; // The moves after these were undone, and can be redone.
    int hints = 0;
    QString name = {};

    bool isPartial() const { return start != whole.start || goal != whole.goal; }
    Problem part() const { return {whole.byBestMethod().variant, whole.rules, start, goal}; }
    bool operator==(const SavedAttempt&) const = default;
};

} // namespace hanoi
