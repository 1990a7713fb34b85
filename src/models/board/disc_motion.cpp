#include "models/board/disc_motion.h"

#include <numbers>

namespace hanoi {

DiscMotion::DiscMotion() {
    setStartValue(0.0);
    setEndValue(1.0);
}

void DiscMotion::begin(Kind kind, int duration) {
    kind_ = kind;
    setEasingCurve(kind == Kind::Straight ? QEasingCurve::OutSine : QEasingCurve::Linear);
    setDuration(duration);
    if (duration > 0 && !discs_.empty())
        start();
}

void DiscMotion::fly(const std::vector<QRectF>& from, const std::vector<QRectF>& to, bool straight,
                     int duration) {
    stop();
    discs_.clear();
    from_ = to_ = {};
    for (std::size_t index = 0; index < to.size(); ++index) {
        if (from[index] == to[index])
            continue;
        // Discs that come from several pegs, or go to several, make no block to carry.
        if (!discs_.empty() && (std::abs(from[index].center().x() - from_.center().x()) > 1 ||
                                std::abs(to[index].center().x() - to_.center().x()) > 1))
            return;
        discs_.push_back(static_cast<int>(index) + 1);
        from_ |= from[index];
        to_ |= to[index];
    }
    begin(straight ? Kind::Straight : Kind::Flight, duration);
}

void DiscMotion::refuse(int disc, const QRectF& from, const QRectF& over, const QRectF& home,
                        int duration) {
    stop();
    discs_ = {disc};
    from_ = from;
    over_ = over;
    to_ = home;
    begin(Kind::Refusal, duration);
}

bool DiscMotion::moves(int disc) const {
    return state() == Running && std::ranges::binary_search(discs_, disc);
}

QPointF DiscMotion::offset(const TowerLayout& layout) const {
    constexpr qreal kArrives = 0.22;
    constexpr qreal kLeaves = 0.56;
    const qreal progress = currentValue().toReal();
    if (kind_ == Kind::Flight)
        return layout.flightOffset(from_, to_, progress);
    if (kind_ == Kind::Straight)
        return (from_.topLeft() - to_.topLeft()) * (1 - progress);
    if (progress > kLeaves)
        return layout.flightOffset(over_, to_, (progress - kLeaves) / (1 - kLeaves));
    const qreal turns = 3 * (progress - kArrives) / (kLeaves - kArrives);
    const QPointF away =
        progress < kArrives
            ? layout.flightOffset(from_, over_, progress / kArrives)
            : QPointF(std::sin(turns * 2 * std::numbers::pi) * layout.margin() * 1.5, 0);
    return layout.confined(over_.translated(away)).topLeft() - to_.topLeft();
}

} // namespace hanoi
