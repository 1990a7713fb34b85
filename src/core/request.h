#pragma once

#include "core/problem.h"

namespace hanoi {

inline constexpr int kMaxCountedSize = 10'000;

// A problem as someone typed it. What is left out takes its default.
struct Request {
    using Field = std::optional<std::string>;
    Field puzzle = {};
    Field size = {};
    Field pegs = {};
    Field method = {};
    Field split = {};
    Field start = {};
    Field goal = {};
};

struct RequestError {
    enum class Kind {
        UnknownPuzzle,
        BadSize, // `first` is the largest size.
        BadPegs, // `first` to `second` are allowed.
        PegsAreFixed,
        UnknownMethod,
        MethodIsFixed,
        MethodNeedsPegs, // It needs `first` pegs.
        BadSplit,        // `first` is the largest split.
        SplitNotTaken,
        NotAPosition,    // On `first` pegs.
        WrongPegCount,   // It has `first` pegs and needs `second`.
        TooManyPieces,   // `first` is the limit.
        RepeatedDisc,    // Disc `first`.
        MissingDisc,     // Disc `first`.
        LargerOnSmaller, // Disc `first` is on disc `second`.
        OddDiscCount,
        SizeMismatch, // It has `first` pieces and needs `second`.
        GoalNotWhole,
        PastTable, // `first` is the largest size on `second` pegs.
    };
    Kind kind;
    std::string text = {}; // What was typed.
    int first = 0;
    int second = 0;
    const Puzzle* puzzle = nullptr;
};

Result<Problem, RequestError> resolve(const Request& request);
// Also answers for sizes up to kMaxCountedSize between whole towers.
Result<Tally, RequestError> count(const Request& request);
// The request that resolves to this problem.
Request requestFor(const Problem& problem);
// Why a problem that was put together by hand cannot be solved, if it cannot.
std::optional<RequestError> objectionTo(const Problem& problem);

} // namespace hanoi
