#pragma once

#include "layout/ring_layout.h"
#include "models/board/board.h"
#include "models/common/row_model.h"
#include "paint/ring_style.h"

#include <QPointer>
#include <QQuickPaintedItem>
#include <QTimer>
#include <QVariantAnimation>

namespace hanoi {

// Draws a board's rings, and turns taps, drags and typed numbers into moves.
class RingItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hanoi::Board* board READ board WRITE setBoard NOTIFY changed)
    Q_PROPERTY(bool picture MEMBER picture_ NOTIFY changed)
    Q_PROPERTY(QAbstractItemModel* rings READ rings CONSTANT)
    Q_PROPERTY(QString typed MEMBER typed_ NOTIFY changed)
    Q_PROPERTY(bool mirrored READ isMirrored NOTIFY changed)
    Q_PROPERTY(bool offersPair READ offersPair NOTIFY changed)
    Q_PROPERTY(bool pairCanMove READ pairCanMove NOTIFY changed)

public:
    struct Ring {
        QRectF column;
        QString description;
    };

    RingItem();

    Board* board() const { return board_; }
    void setBoard(Board* board);
    RowModel<Ring>* rings() { return &rings_; }
    bool isMirrored() const;
    bool offersPair() const;
    bool pairCanMove() const;

    Q_INVOKABLE void press(QPointF at);
    Q_INVOKABLE void drag(QPointF to);
    Q_INVOKABLE void release();
    Q_INVOKABLE bool putBack();
    Q_INVOKABLE void turn(int ring);
    Q_INVOKABLE void turnPair();
    // Digits wait for a second one where that could still name a ring; Enter ends the wait.
    Q_INVOKABLE bool type(const QString& text);

    void paint(QPainter* painter) override;

signals:
    void changed();

protected:
    void geometryChange(const QRectF& now, const QRectF& before) override;

private:
    bool showsRings() const { return board_ && board_->isRings(); }
    RingLayout layout() const;
    void adopt(Change change);
    void turnTyped();

    QPointer<Board> board_;
    bool picture_ = false;
    Position position_;
    std::optional<Move> move_; // The one being animated.
    QVariantAnimation motion_;
    int held_ = 0;
    QPointF pressedAt_;
    QString typed_;
    QTimer typing_;
    // What is painted. The render thread reads it while the GUI thread waits.
    RingMarks marks_;
    RowModel<Ring> rings_;
};

} // namespace hanoi
