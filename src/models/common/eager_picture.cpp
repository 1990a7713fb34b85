#include "models/common/eager_picture.h"

#include <QGuiApplication>
#include <QPainter>
#include <QQuickWindow>
#include <QSGImageNode>
#include <QThreadPool>
#include <mutex>

namespace hanoi {

void EagerPicture::onPaintingThread(std::function<void()> job) {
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

// Whichever thread comes to it first paints it.
struct EagerPicture::Job {
    Drawing drawing;
    QSizeF size;
    qreal density = 1;
    std::once_flag once;
    QImage image;

    const QImage& result() {
        std::call_once(once, [this] {
            image = QImage((size * density).toSize(), QImage::Format_ARGB32_Premultiplied);
            image.setDevicePixelRatio(density);
            image.fill(Qt::transparent);
            QPainter painter(&image);
            painter.setRenderHint(QPainter::Antialiasing);
            drawing(painter);
        });
        return image;
    }
};

std::shared_ptr<EagerPicture::Job> EagerPicture::newJob() const {
    auto job = std::make_shared<Job>();
    job->drawing = drawing_;
    job->size = size();
    job->density = window()->effectiveDevicePixelRatio();
    return job;
}

void EagerPicture::show(Drawing drawing) {
    drawing_ = std::move(drawing);
    job_.reset();
    update();
    if (width() < 1 || height() < 1 || !drawing_ || window() == nullptr)
        return;
    job_ = newJob();
    onPaintingThread([wanted = std::weak_ptr(job_)] {
        if (const auto job = wanted.lock())
            job->result();
    });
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
    const std::shared_ptr<Job> job = job_ ? std::exchange(job_, {}) : newJob();
    const QImage& image = job->result();
    QSGImageNode* node = window()->createImageNode();
    node->setTexture(window()->createTextureFromImage(image, QQuickWindow::TextureHasAlphaChannel));
    node->setOwnsTexture(true);
    node->setSourceRect(image.rect());
    node->setRect({{}, image.deviceIndependentSize()});
    return node;
}

} // namespace hanoi
