#pragma once

#include "models/common/eager_picture.h"

namespace hanoi {

// One of the first screen's pictures, with its corners rounded.
class CoverPicture : public hanoi::EagerPicture {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString subject MEMBER subject_ NOTIFY subjectChanged)
    Q_PROPERTY(QString theme MEMBER theme_ NOTIFY themeChanged)
    Q_PROPERTY(qreal radius MEMBER radius_ NOTIFY radiusChanged)

public:
    CoverPicture();

signals:
    void subjectChanged();
    void themeChanged();
    void radiusChanged();

protected:
    void geometryChange(const QRectF& now, const QRectF& before) override;

private:
    void redraw();

    QString subject_;
    QString theme_;
    qreal radius_ = 0;
};

} // namespace hanoi
