#pragma once

#include "theme/palette.h"

#include <QQuickPaintedItem>

namespace hanoi {

// One of the first screen's pictures, with its corners rounded.
class CoverPicture : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString subject MEMBER subject_ NOTIFY subjectChanged)
    Q_PROPERTY(QString theme MEMBER theme_ NOTIFY themeChanged)
    Q_PROPERTY(qreal radius MEMBER radius_ NOTIFY radiusChanged)

public:
    CoverPicture();

    void paint(QPainter* painter) override;

signals:
    void subjectChanged();
    void themeChanged();
    void radiusChanged();

private:
    QString subject_;
    QString theme_;
    qreal radius_ = 0;
};

} // namespace hanoi
