#pragma once

#include "models/common/eager_picture.h"

#include <future>

namespace hanoi {

// One of the pictures of the first screen and the lessons, with its corners rounded.
class CoverPicture : public hanoi::EagerPicture {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString subject MEMBER subject_ NOTIFY subjectChanged)
    // A PNG or a JPEG, in place of the subject.
    Q_PROPERTY(QByteArray image MEMBER image_ NOTIFY imageChanged)
    Q_PROPERTY(QString theme MEMBER theme_ NOTIFY themeChanged)
    Q_PROPERTY(qreal radius MEMBER radius_ NOTIFY radiusChanged)
    // There are many like it, of which only one need be painted.
    Q_PROPERTY(bool repeated MEMBER isRepeated_ NOTIFY repeatedChanged)

public:
    CoverPicture();

signals:
    void subjectChanged();
    void imageChanged();
    void themeChanged();
    void radiusChanged();
    void repeatedChanged();

protected:
    void geometryChange(const QRectF& now, const QRectF& before) override;

private:
    void redraw();

    QString subject_;
    QByteArray image_;
    std::shared_future<QImage> photo_; // Decoded once, by whichever thread first paints it.
    QString theme_;
    qreal radius_ = 0;
    bool isRepeated_ = false;
};

} // namespace hanoi
