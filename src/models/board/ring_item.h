#pragma once

#include "layout/ring_layout.h"
#include "models/board/board_face.h"
#include "models/board/rehearsal.h"
#include "models/common/row_model.h"
#include "paint/ring_style.h"

#include <QQuickPaintedItem>
#include <QTimer>
#include <QVariantAnimation>

namespace hanoi {

// Draws a board's rings, and turns taps, drags and typed numbers into moves.
class RingItem : public QQuickPaintedItem, public BoardFace {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hanoi::Board* board READ board WRITE setBoard NOTIFY boardChanged)
    Q_PROPERTY(bool picture READ picture WRITE setPicture NOTIFY pictureChanged)
    // With one, the board shows the coming move over and over, and not the one just made.
    Q_PROPERTY(
        hanoi::Rehearsal* rehearsal READ rehearsal WRITE setRehearsal NOTIFY rehearsalChanged)
    Q_PROPERTY(QAbstractItemModel* rings READ rings CONSTANT)
    Q_PROPERTY(QString typed READ typed NOTIFY typedChanged)
    Q_PROPERTY(bool mirrored READ isMirrored NOTIFY mirroredChanged)
    Q_PROPERTY(bool offersPair READ offersPair NOTIFY offersPairChanged)
    Q_PROPERTY(bool pairCanMove READ pairCanMove NOTIFY pairCanMoveChanged)

public:
    struct Ring {
        QRectF column;
        QString description;
    };

    RingItem();

    Board* board() const { return board_; }
    void setBoard(Board* board);
    RowModel<Ring>* rings() { return &rings_; }
    void setPicture(bool picture);
    Rehearsal* rehearsal() const { return rehearsal_; }
    void setRehearsal(Rehearsal* rehearsal);
    bool isMirrored() const;
    bool offersPair() const;
    bool pairCanMove() const;

    Q_INVOKABLE void press(QPointF at);
    Q_INVOKABLE void drag(QPointF to);
    Q_INVOKABLE void release();
    Q_INVOKABLE bool putBack() override;
    Q_INVOKABLE void pick(int index) override { turn(index + 1); }
    Q_INVOKABLE void turnPair();
    // Digits wait for a second one where that could still name a ring; Space ends the wait.
    bool type(const QString& text) override;

    void paint(QPainter* painter) override;

    bool picture() const { return picture_; }
    QString typed() const { return typed_; }
    const RingScene& frame() const { return frame_; }

signals:
    void boardChanged();
    void pictureChanged();
    void rehearsalChanged();
    void typedChanged();
    void mirroredChanged();
    void offersPairChanged();
    void pairCanMoveChanged();

protected:
    void adopt(Change change) override;
    void geometryChange(const QRectF& now, const QRectF& before) override;

private:
    RingLayout layout() const;
    RingScene currentFrame() const;
    void advance();
    void redraw();
    void turn(int ring);
    void turnTyped();

    Announcer announcer_{*this, QQuickPaintedItem::staticMetaObject};
    bool picture_ = false;
    QPointer<Rehearsal> rehearsal_;
    Position position_;
    std::optional<Move> move_; // The one being animated.
    QVariantAnimation motion_;
    bool resting_ = false; // It lets one frame go by unpainted.
    int held_ = 0;
    QPointF pressedAt_;
    QString typed_;
    QTimer typing_;
    // What is painted. The render thread reads it while the GUI thread waits.
    RingScene frame_;
    RingMarks marks_;
    RowModel<Ring> rings_;
};

} // namespace hanoi
