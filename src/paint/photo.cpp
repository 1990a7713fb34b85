#include "paint/photo.h"

#include <QBuffer>
#include <QImageReader>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

namespace hanoi {
namespace {

QSize keptSize(QSize size) {
    constexpr int kLongestSide = 1920;
    const QSize most = size.boundedTo({kLongestSide, kLongestSide});
    return size.scaled(most, Qt::KeepAspectRatio).expandedTo({1, 1});
}

QByteArray encoded(const QImage& image, const char* format, int quality) {
    QBuffer file;
    image.save(&file, format, quality);
    return file.data();
}

} // namespace

bool isJpeg(const QByteArray& bytes) {
    return bytes.startsWith("\xff\xd8\xff");
}

Result<QImage, Phrase> readPhoto(const QByteArray& bytes) {
    const bool isPng = bytes.startsWith("\x89PNG");
    if (!isPng && !isJpeg(bytes))
        return Phrase::tr("It is neither a PNG nor a JPEG.");
    QBuffer file;
    file.setData(bytes);
    QImageReader reader(&file, isPng ? "png" : "jpeg");
    const QSize size = reader.size();
    // A JPEG can be read small. A PNG must first be held whole.
    const int mostMillions = isPng ? 25 : 120;
    if (qint64{size.width()} * size.height() > mostMillions * qint64{1'000'000})
        return Phrase::tr("It has %1 × %2 pixels, and the limit is %3 million.")
            .with(size.width(), size.height(), mostMillions);
    reader.setAutoTransform(true);
    if (!isPng && size.isValid())
        reader.setScaledSize(keptSize(size));
    const QImage image = size.isValid() ? reader.read() : QImage();
    if (image.isNull())
        return Phrase::tr("The picture is damaged.");
    return image.scaled(keptSize(image.size()), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QByteArray photoFile(QImage image, bool wasJpeg) {
    constexpr qsizetype kLargestPng = 600'000;
    constexpr int kJpegQuality = 85;
    image = image.scaled(keptSize(image.size()), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    image.setDevicePixelRatio(1);
    // Dark lines on a clear ground would vanish in the dark theme.
    QImage onWhite(image.size(), QImage::Format_RGB32);
    onWhite.fill(Qt::white);
    QPainter(&onWhite).drawImage(0, 0, image);
    const QByteArray jpeg = encoded(onWhite, "jpeg", kJpegQuality);
    // A drawing or a screenshot stays sharp as a PNG.
    const QByteArray png =
        !wasJpeg && jpeg.size() < kLargestPng ? encoded(onWhite, "png", -1) : QByteArray();
    return jpeg.isEmpty() || (!png.isEmpty() && png.size() < kLargestPng) ? png : jpeg;
}

void paintPhoto(QPainter& painter, const QImage& photo, QSizeF size, qreal radius) {
    QRectF box(
        {}, QSizeF(photo.isNull() ? QSize(4, 3) : photo.size()).scaled(size, Qt::KeepAspectRatio));
    box.moveCenter({size.width() / 2, size.height() / 2});
    box = box.toRect();
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (photo.isNull()) {
        painter.setPen(QPen(Qt::gray, 2));
        painter.drawRect(box);
        painter.drawLine(box.topLeft(), box.bottomRight());
        painter.drawLine(box.bottomLeft(), box.topRight());
    } else if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        painter.drawImage(box, photo);
    } else {
        // The painter's own scaling skips pixels, and a clip would leave the corners jagged.
        const QSize pixels =
            painter.deviceTransform().mapRect(box).size().toSize().expandedTo({1, 1});
        QBrush brush(photo.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        brush.setTransform(
            QTransform::fromTranslate(box.x(), box.y())
                .scale(box.width() / pixels.width(), box.height() / pixels.height()));
        QPainterPath outline;
        outline.addRoundedRect(box, radius, radius);
        painter.fillPath(outline, brush);
    }
    painter.restore();
}

} // namespace hanoi
