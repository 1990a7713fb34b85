#pragma once

#include "core/position.h"
#include "core/result.h"

#include <memory>
#include <string>
#include <vector>

namespace hanoi {

struct Refusal {
    enum class Reason {
        LargerOnSmaller,
        EmptyPeg,
        SamePeg,
        NotAllowed,
        RingLocked,
        RingAlreadyThere
    };
    Reason reason;
    Move move;
    // The pieces that stand in the way, in rising order.
    std::vector<int> blockers = {};
};

// What may move where, for one puzzle at one size.
class Rules {
public:
    virtual ~Rules() = default;

    virtual int pieceCount() const = 0;
    virtual int placeCount() const = 0;
    // Whether the rule lets a piece go between these places at all.
    virtual bool allows(int from, int to) const = 0;

    // The move with the piece that it would really carry: a tower move names only its pegs.
    virtual Move resolve(const Position& position, Move move) const = 0;
    virtual std::optional<Refusal> refusal(const Position& position, Move move) const = 0;
    // Puts the move's piece in its new place without asking whether it may go.
    virtual void make(Position& position, Move move) const = 0;
    virtual std::vector<Move> legalMoves(const Position& position) const = 0;
    virtual bool reached(const Position& position, const Position& goal) const = 0;

    // The notation of the command line and the files: `3,2,1//` and `AC`, or `0111` and `-3`.
    virtual std::string format(const Position& position) const = 0;
    virtual std::string format(Move move) const = 0;

    Result<Position, Refusal> apply(Position position, Move move) const {
        move = resolve(position, move);
        if (auto refused = refusal(position, move))
            return std::move(*refused);
        make(position, move);
        return position;
    }
};

// Makes the moves that `next` gives, until it gives none or the rules refuse one. `made` hears of
// each legal move, with the piece that it really carried, once it is in the position.
template <class Next, class Made>
std::optional<Refusal> makeMoves(const Rules& rules, Position& position, Next&& next, Made&& made) {
    while (const std::optional<Move> wanted = next()) {
        const Move move = rules.resolve(position, *wanted);
        if (auto refused = rules.refusal(position, move))
            return refused;
        rules.make(position, move);
        made(move);
    }
    return std::nullopt;
}

using RulesPtr = std::shared_ptr<const Rules>;

} // namespace hanoi
