#pragma once

#include "models/common/eager_picture.h"

namespace hanoi {

// An SVG path that was worked out elsewhere. A Shape would do, but on Qt 6.4's software renderer it
// is drawn outside a list that has scrolled it out of sight.
class Stroke : public hanoi::EagerPicture {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString outline MEMBER outline_ NOTIFY outlineChanged)
    Q_PROPERTY(QColor colour MEMBER colour_ NOTIFY colourChanged)
    Q_PROPERTY(qreal thickness MEMBER thickness_ NOTIFY thicknessChanged)
    Q_PROPERTY(bool dashed MEMBER dashed_ NOTIFY dashedChanged)
    Q_PROPERTY(bool filled MEMBER filled_ NOTIFY filledChanged)
    // The part of the path's plane that the item shows. Without it, that is the item's own
    // rectangle.
    Q_PROPERTY(QRectF view MEMBER view_ NOTIFY viewChanged)

public:
    Stroke();

signals:
    void outlineChanged();
    void colourChanged();
    void thicknessChanged();
    void dashedChanged();
    void filledChanged();
    void viewChanged();

protected:
    void updatePolish() override;

private:
    QString outline_;
    QColor colour_;
    qreal thickness_ = 2;
    bool dashed_ = false;
    bool filled_ = false;
    QRectF view_;
};

} // namespace hanoi
