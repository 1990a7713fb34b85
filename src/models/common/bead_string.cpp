#include "models/common/bead_string.h"

#include "theme/palette.h"

#include <QPainter>

namespace hanoi {

BeadString::BeadString() {
    connect(this, &BeadString::sizesChanged, this, &BeadString::redraw);
}

void BeadString::geometryChange(const QRectF& now, const QRectF& before) {
    EagerPicture::geometryChange(now, before);
    if (now.size() != before.size())
        redraw();
}

void BeadString::redraw() {
    show([sizes = sizes_, length = width() - height(), radius = height() / 2](QPainter& painter) {
        const qreal pitch = length / static_cast<qreal>(std::max<qsizetype>(1, sizes.size()));
        QPointF centre(radius, radius);
        for (const int size : sizes) {
            centre.rx() += pitch;
            painter.setPen(QPen(discColour(size).darker(190), radius * 0.14));
            painter.setBrush(discColour(size));
            painter.drawEllipse(centre, std::min(radius * 0.9, pitch * 0.42), radius * 0.9);
        }
    });
}

} // namespace hanoi
