#include "models/common/painting.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPointer>
#include <QThreadPool>

namespace hanoi {

void Painting::onItsThread(std::function<void()> job) {
    static QPointer<QThreadPool> pool;
    if (!pool) {
        pool = new QThreadPool(qGuiApp);
        pool->setMaxThreadCount(1);
        // The thread keeps its fonts open, and must close them before Qt's own go.
        pool->setExpiryTimeout(-1);
        qAddPostRoutine([] { delete pool; });
    }
    pool->start(std::move(job));
}

std::shared_ptr<Painting> Painting::begin(Drawing drawing, QSizeF size, qreal density) {
    auto painting = std::make_shared<Painting>(std::move(drawing), size, density);
    onItsThread([wanted = std::weak_ptr(painting)] {
        if (const auto job = wanted.lock())
            job->result();
    });
    return painting;
}

const QImage& Painting::result() {
    std::call_once(once_, [this] {
        image_ = QImage((size_ * density_).toSize(), QImage::Format_ARGB32_Premultiplied);
        image_.setDevicePixelRatio(density_);
        image_.fill(Qt::transparent);
        QPainter painter(&image_);
        painter.setRenderHint(QPainter::Antialiasing);
        std::exchange(drawing_, {})(painter);
    });
    return image_;
}

void paintInHalves(QPainter& painter, const QRectF& area, qreal middle,
                   const Painting::Drawing& drawing) {
    constexpr int kFewestPixelsToShare = 300'000;
    const QTransform toPixels = painter.transform();
    const QRect whole = toPixels.mapRect(area).toAlignedRect();
    const int cut = qRound(toPixels.map(QPointF(middle, 0)).x());
    if (whole.width() * whole.height() < kFewestPixelsToShare || cut <= whole.left() ||
        cut >= whole.right() || painter.device()->devicePixelRatio() != 1) {
        drawing(painter);
        return;
    }
    const QRect right(QPoint(cut, whole.top()), whole.bottomRight());
    const auto rightHalf = Painting::begin(
        [&](QPainter& other) {
            other.translate(-right.topLeft());
            other.setClipRect(right);
            other.setTransform(toPixels, true);
            drawing(other);
        },
        right.size(), 1);
    painter.save();
    painter.resetTransform();
    painter.save();
    painter.setClipRect(QRect(whole.topLeft(), QPoint(cut - 1, whole.bottom())), Qt::IntersectClip);
    painter.setTransform(toPixels);
    drawing(painter);
    painter.restore();
    painter.drawImage(right.topLeft(), rightHalf->result());
    painter.restore();
}

} // namespace hanoi
