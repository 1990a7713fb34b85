#pragma once

#include <QQuickItem>

#include <optional>

namespace hanoi {

// Follows one finger, or the mouse, from its press to its release, whatever else touches.
class OneFinger : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    // A contact that stays this near to where it landed is a tap, and is not said to move.
    Q_PROPERTY(qreal slide MEMBER slide_ NOTIFY slideChanged)
    // A contact wider than this is passed over. Many screens do not tell a contact's width.
    Q_PROPERTY(qreal palm MEMBER palm_ NOTIFY palmChanged)

public:
    OneFinger();

signals:
    void slideChanged();
    void palmChanged();
    void began(QPointF at);
    void dragged(QPointF to);
    void ended();
    // The gesture is void: it was taken away, or turned out to be a resting hand.
    void dropped();

protected:
    void touchEvent(QTouchEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    // Its press has been delivered already, and it must not fall through to a button below.
    void mouseDoubleClickEvent(QMouseEvent* event) override { event->accept(); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void touchUngrabEvent() override;
    void mouseUngrabEvent() override;

private:
    struct Contact {
        int id = 0;
        QPointF landedAt;
        quint64 landedWhen = 0;
        qreal width = 0;
        bool travels = false;
    };

    void land(const Contact& contact);
    void move(int id, QPointF to, bool lifts);
    void drop();
    bool isFarFrom(const Contact& contact, QPointF point) const;

    qreal slide_ = 0;
    qreal palm_ = 0;
    std::optional<Contact> followed_;
    // It landed beside a contact that may be a resting hand, and is followed if it acts first.
    std::optional<Contact> rival_;
};

} // namespace hanoi
