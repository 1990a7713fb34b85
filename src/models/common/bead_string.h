#pragma once

#include "models/common/eager_picture.h"

namespace hanoi {

// The moves of a timeline, each a bead in its piece's colour, with the last at the far end. It has
// half its height to spare at each end.
class BeadString : public hanoi::EagerPicture {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QList<int> sizes MEMBER sizes_ NOTIFY sizesChanged)

public:
    BeadString();

signals:
    void sizesChanged();

protected:
    void geometryChange(const QRectF& now, const QRectF& before) override;

private:
    void redraw();

    QList<int> sizes_;
};

} // namespace hanoi
