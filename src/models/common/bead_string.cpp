#include "models/common/bead_string.h"

#include "paint/tree_pieces.h"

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
    if (sizes_.isEmpty()) {
        show({});
        return;
    }
    show([sizes = sizes_, length = width() - height(), radius = height() / 2](QPainter& painter) {
        const qreal pitch = length / static_cast<qreal>(std::max<qsizetype>(1, sizes.size()));
        paintBeads(painter, sizes, {radius + pitch, radius}, pitch, radius);
    });
}

} // namespace hanoi
