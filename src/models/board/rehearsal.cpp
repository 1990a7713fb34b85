#include "models/board/rehearsal.h"

#include "layout/ring_motion.h"

namespace hanoi {

Rehearsal::Rehearsal(const Preferences& preferences) : preferences_(preferences) {
    // It rests at both ends, so that the jump back to the start is not taken for a move.
    rounds_.setStartValue(-0.15);
    rounds_.setEndValue(1.25);
    rounds_.setLoopCount(-1);
    connect(&rounds_, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        const qreal progress = std::clamp(value.toReal(), 0.0, 1.0);
        if (!isStill() && std::exchange(progress_, progress) != progress)
            emit advanced();
    });
}

void Rehearsal::show(const Position& before, std::optional<Move> move, std::optional<int> wait) {
    constexpr int kRound = 4000;
    constexpr int kSlowRound = 8000;
    Position after = before;
    if (move)
        after.putAll(move->piece, move->lastPiece(), move->to);
    const int wanted = preferences_.slowMotion() ? kSlowRound : kRound;
    const int fitted = wait ? *wait / std::max(1, *wait / wanted) : wanted;
    const int roundTime = !move || preferences_.reducedMotion() ? 0 : fitted;
    if (move == move_ && after == after_ && roundTime == roundTime_)
        return;
    rounds_.stop();
    move_ = move;
    after_ = after;
    roundTime_ = roundTime;
    progress_ = move && roundTime == 0 ? toy::passingTime(after, *move) : 0;
    if (roundTime > 0) {
        rounds_.setDuration(roundTime);
        rounds_.start();
    }
    emit began();
}

} // namespace hanoi
