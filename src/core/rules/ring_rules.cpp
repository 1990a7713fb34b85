#include "core/rules/ring_rules.h"

namespace hanoi {

std::uint64_t ringsAtStep(std::uint64_t step) {
    return step ^ (step >> 1);
}

std::uint64_t stepOfRings(std::uint64_t rings) {
    std::uint64_t step = 0;
    for (; rings != 0; rings >>= 1)
        step ^= rings;
    return step;
}

Move RingRules::resolve(const Position& /*position*/, Move move) const {
    return ringMove(move.piece, move.to, move.paired);
}

std::optional<Refusal> RingRules::refusal(const Position& position, Move move) const {
    using enum Refusal::Reason;
    if (move.piece < 1 || move.lastPiece() > rings_ ||
        (move.paired && (!paired_ || move.piece != 1)))
        return Refusal{NotAllowed, move};
    for (int ring = move.piece; ring <= move.lastPiece(); ++ring) {
        if (position.placeOf(ring) == move.to)
            return Refusal{RingAlreadyThere, move, {ring}};
    }
    std::vector<int> blockers;
    for (int ring = 1; ring < move.piece; ++ring) {
        if (position.placeOf(ring) != (ring == move.piece - 1 ? kRingOn : kRingOff))
            blockers.push_back(ring);
    }
    if (!blockers.empty())
        return Refusal{RingLocked, move, blockers};
    return std::nullopt;
}

void RingRules::make(Position& position, Move move) const {
    position.putAll(move.piece, move.lastPiece(), move.to);
}

std::vector<Move> RingRules::legalMoves(const Position& position) const {
    std::vector<Move> moves;
    const auto offer = [&](int ring, bool paired) {
        const Move move = ringMove(ring, 1 - position.placeOf(ring), paired);
        if (!refusal(position, move))
            moves.push_back(move);
    };
    for (int ring = 1; ring <= rings_; ++ring)
        offer(ring, false);
    if (rings_ >= 2)
        offer(1, true);
    return moves;
}

bool RingRules::reached(const Position& position, const Position& goal) const {
    return position == goal;
}

std::string RingRules::format(const Position& position) const {
    std::string text;
    for (int ring = 1; ring <= rings_; ++ring)
        text += position.placeOf(ring) == kRingOn ? '1' : '0';
    return text;
}

std::string RingRules::format(Move move) const {
    std::string text(1, move.to == kRingOn ? '+' : '-');
    text += std::to_string(move.piece);
    if (move.paired)
        text += "&2";
    return text;
}

} // namespace hanoi
