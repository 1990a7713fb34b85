#pragma once

#include "layout/ring_close_up.h"
#include "models/board/rehearsal.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace hanoi {

// Draws a rehearsed move from close by. Only the ring that moves keeps its colour.
class CloseUpItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(
        hanoi::Rehearsal* rehearsal READ rehearsal WRITE setRehearsal NOTIFY rehearsalChanged)

public:
    Rehearsal* rehearsal() const { return rehearsal_; }
    void setRehearsal(Rehearsal* rehearsal);
    void paint(QPainter* painter) override;

signals:
    void rehearsalChanged();

protected:
    void geometryChange(const QRectF& now, const QRectF& before) override;

private:
    bool hasMove() const { return rehearsal_ && rehearsal_->move(); }
    RingCloseUp layout() const;
    RingScene currentFrame() const;
    void advance();
    void redraw();

    QPointer<Rehearsal> rehearsal_;
    RingScene frame_;
};

} // namespace hanoi
