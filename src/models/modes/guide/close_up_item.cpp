#include "models/modes/guide/close_up_item.h"

#include "models/common/painting.h"
#include "paint/ring_part_painter.h"

#include <QPainter>

namespace hanoi {
namespace {

void paintCloseUpArrow(QPainter& painter, const QLineF& arrow, const RingColours& colours) {
    const qreal size = arrow.length();
    const QPointF neck = arrow.pointAt(0.78);
    const QPointF shaft(size * 0.035, 0);
    const QPointF barb(size * 0.12, 0);
    painter.setPen(QPen(colours.paper, size * 0.015, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colours.current);
    painter.drawPolygon(QPolygonF({arrow.p1() - shaft, neck - shaft, neck - barb, arrow.p2(),
                                   neck + barb, neck + shaft, arrow.p1() + shaft}));
}

} // namespace

void CloseUpItem::setRehearsal(Rehearsal* rehearsal) {
    if (rehearsal_) {
        rehearsal_->disconnect(this);
        rehearsal_->preferences().disconnect(this);
    }
    rehearsal_ = rehearsal;
    if (rehearsal != nullptr) {
        connect(rehearsal, &Rehearsal::began, this, &CloseUpItem::redraw);
        connect(rehearsal, &Rehearsal::advanced, this, &CloseUpItem::advance);
        for (const auto look : {&Preferences::themeChanged, &Preferences::ringMirrorChanged})
            connect(&rehearsal->preferences(), look, this, &CloseUpItem::redraw);
    }
    redraw();
    emit rehearsalChanged();
}

void CloseUpItem::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickPaintedItem::geometryChange(now, before);
    redraw();
}

RingCloseUp CloseUpItem::layout() const {
    return {size(), *rehearsal_->move(), rehearsal_->preferences().ringMirror()};
}

RingScene CloseUpItem::currentFrame() const {
    return hasMove() ? layout().scene(rehearsal_->after(), rehearsal_->progress()) : RingScene();
}

void CloseUpItem::advance() {
    const RingScene before = std::exchange(frame_, currentFrame());
    if (const QRectF changed = changedArea(before, frame_) & boundingRect(); !changed.isEmpty())
        update(changed.toAlignedRect());
}

// After a plain update(), the next update of a part would narrow the repaint to that part.
void CloseUpItem::redraw() {
    frame_ = currentFrame();
    update(boundingRect().toAlignedRect());
}

void CloseUpItem::paint(QPainter* painter) {
    if (!hasMove())
        return;
    const Move move = *rehearsal_->move();
    const RingColours colours = RingColours::of(rehearsal_->preferences().scheme());
    RingColours plain = colours;
    if (rehearsal_->preferences().scheme() == Scheme::Dark)
        plain.ring = [](int /*ring*/) { return QColor(0x4a5266); };
    else
        plain.ring = [](int /*ring*/) { return QColor(0xe9e6df); };
    const QRectF area = painter->hasClipping() ? painter->clipBoundingRect() : boundingRect();
    paintInHalves(*painter, area, area.center().x(), [&](QPainter& half) {
        half.setRenderHint(QPainter::Antialiasing);
        const QRectF clip = half.hasClipping() ? half.clipBoundingRect() : area;
        for (const RingPart& part : frame_.parts) {
            const bool moves = part.ring >= move.piece && part.ring <= move.lastPiece();
            if (clip.intersects(part.reach()))
                paintRingPart(half, part, moves ? colours : plain, {});
        }
    });
    if (rehearsal_->isStill()) {
        painter->setRenderHint(QPainter::Antialiasing);
        paintCloseUpArrow(*painter, layout().arrow(), colours);
    }
}

} // namespace hanoi
