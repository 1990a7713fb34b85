#include "models/common/eager_picture.h"

#include <QCache>
#include <QQuickWindow>
#include <QSGImageNode>

namespace hanoi {

void EagerPicture::show(Drawing drawing, const QByteArray& look) {
    constexpr int kMostPixelsKept = 1'000'000;
    static QCache<QByteArray, std::shared_ptr<Painting>> kept(kMostPixelsKept);
    drawing_ = std::move(drawing);
    painting_.reset();
    update();
    if (width() < 1 || height() < 1 || !drawing_ || window() == nullptr)
        return;
    const qreal density = window()->effectiveDevicePixelRatio();
    const QSize pixels = (size() * density).toSize();
    const QByteArray key =
        look + QByteArray::number(pixels.width()) + 'x' + QByteArray::number(pixels.height());
    const auto* known = kept.object(key);
    painting_ = known != nullptr ? *known : Painting::begin(drawing_, size(), density);
    if (known == nullptr && !look.isEmpty())
        kept.insert(key, new std::shared_ptr(painting_),
                    qsizetype{pixels.width()} * pixels.height());
}

void EagerPicture::show(Drawing drawing, std::shared_ptr<Painting> begun) {
    drawing_ = std::move(drawing);
    painting_ = std::move(begun);
    update();
}

void EagerPicture::itemChange(ItemChange change, const ItemChangeData& data) {
    QQuickItem::itemChange(change, data);
    if (change == ItemDevicePixelRatioHasChanged)
        show(drawing_);
}

QSGNode* EagerPicture::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    delete old;
    if (width() < 1 || height() < 1 || !drawing_)
        return nullptr;
    const auto painting =
        painting_
            ? std::exchange(painting_, {})
            : std::make_shared<Painting>(drawing_, size(), window()->effectiveDevicePixelRatio());
    const QImage& image = painting->result();
    QSGImageNode* node = window()->createImageNode();
    node->setTexture(window()->createTextureFromImage(image, QQuickWindow::TextureHasAlphaChannel));
    node->setOwnsTexture(true);
    node->setSourceRect(image.rect());
    node->setRect({{}, image.deviceIndependentSize()});
    return node;
}

} // namespace hanoi
