#include "models/board/one_finger.h"

#include <QLineF>

namespace hanoi {
namespace {

constexpr int kMouseContact = -1;
// Milliseconds after which a contact that has not moved may be a resting hand.
constexpr quint64 kRestingTime = 500;

} // namespace

OneFinger::OneFinger() {
    // Some whiteboards send a slow drag as a right click.
    setAcceptedMouseButtons(Qt::LeftButton | Qt::RightButton);
    setAcceptTouchEvents(true);
    setKeepMouseGrab(true);
    setKeepTouchGrab(true);
}

bool OneFinger::isFarFrom(const Contact& contact, QPointF point) const {
    return QLineF(contact.landedAt, point).length() > slide_;
}

void OneFinger::land(const Contact& contact) {
    if (contact.width > palm_)
        return;
    if (!followed_) {
        followed_ = contact;
        emit began(contact.landedAt);
        return;
    }
    const bool narrower = contact.width * 2 < followed_->width;
    const bool wider = contact.width > followed_->width * 2;
    const bool rests = contact.landedWhen >= followed_->landedWhen + kRestingTime;
    if (contact.id != followed_->id && !followed_->travels && !wider && (narrower || rests))
        rival_ = contact;
}

void OneFinger::move(int id, QPointF to, bool lifts) {
    if (rival_ && rival_->id == id && (lifts || isFarFrom(*rival_, to))) {
        const Contact finger = *rival_;
        drop();
        land(finger);
    }
    if (!followed_ || followed_->id != id)
        return;
    const bool travels = followed_->travels || isFarFrom(*followed_, to);
    followed_->travels = travels;
    if (travels || lifts)
        rival_.reset();
    if (lifts)
        followed_.reset();
    if (travels)
        emit dragged(to);
    if (lifts)
        emit ended();
}

void OneFinger::drop() {
    rival_.reset();
    if (std::exchange(followed_, std::nullopt))
        emit dropped();
}

void OneFinger::touchEvent(QTouchEvent* event) {
    if (event->type() == QEvent::TouchCancel) {
        touchUngrabEvent();
        return;
    }
    for (const QEventPoint& point : event->points()) {
        const QSizeF size = point.ellipseDiameters();
        if (point.state() == QEventPoint::Pressed)
            land({point.id(), point.position(), event->timestamp(),
                  std::max(size.width(), size.height())});
        else if (point.state() != QEventPoint::Stationary)
            move(point.id(), point.position(), point.state() == QEventPoint::Released);
    }
}

void OneFinger::mousePressEvent(QMouseEvent* event) {
    land({kMouseContact, event->position(), event->timestamp()});
}

void OneFinger::mouseMoveEvent(QMouseEvent* event) {
    move(kMouseContact, event->position(), false);
}

void OneFinger::mouseReleaseEvent(QMouseEvent* event) {
    move(kMouseContact, event->position(), true);
}

void OneFinger::touchUngrabEvent() {
    if (followed_ && followed_->id != kMouseContact)
        drop();
}

void OneFinger::mouseUngrabEvent() {
    if (followed_ && followed_->id == kMouseContact)
        drop();
}

} // namespace hanoi
