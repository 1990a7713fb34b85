#include "layout/ring_close_up.h"

#include "layout/ring_toy.h"

namespace hanoi {
namespace {

// In gaps between posts: a ring at its highest and its lowest, and the tip beside it.
constexpr QSizeF kCloseUpView(4.6, 4.8);

} // namespace

RingCloseUp::RingCloseUp(QSizeF area, Move move, bool mirrored)
    : area_(area), move_(move), mirrored_(mirrored),
      unit_(std::min(area.width() / kCloseUpView.width(), area.height() / kCloseUpView.height())) {}

QPointF RingCloseUp::mapped(QPointF point) const {
    const QPointF middle((toy::middleOf(move_.piece) + toy::middleOf(move_.lastPiece())) / 2, 0.15);
    const QPointF offset = (point - middle) * unit_;
    return {area_.width() / 2 + (mirrored_ ? -offset.x() : offset.x()),
            area_.height() / 2 + offset.y()};
}

RingScene RingCloseUp::scene(const Position& after, qreal progress) const {
    using enum RingPart::Kind;
    RingScene scene{toy::parts(toy::poseOf(after, move_, progress), RingUse::Board), {}};
    for (RingPart& part : scene.parts) {
        part.width *= unit_;
        for (QPointF& point : part.points)
            point = mapped(point);
    }
    std::erase_if(scene.parts, [this](const RingPart& part) {
        return part.kind == PlateTop || part.kind == PlateSide || part.kind == Shadow ||
               !part.reach().intersects({{}, area_});
    });
    return scene;
}

QLineF RingCloseUp::arrow() const {
    const qreal x = move_.lastPiece() + 0.6;
    const QPointF top = mapped({x, -1.7});
    const QPointF bottom = mapped({x, 1.9});
    return move_.to == kRingOff ? QLineF(top, bottom) : QLineF(bottom, top);
}

} // namespace hanoi
