#pragma once

#include "core/result.h"
#include "text/phrase.h"

#include <QImage>

// A teacher's own PNG or JPEG.
namespace hanoi {

inline constexpr int kMostPhotoMegabytes = 40;

// Upright, and no larger than a lesson keeps one. One with too many pixels is refused unread.
Result<QImage, Phrase> readPhoto(const QByteArray& bytes);
// The file that a lesson stores for it. It has only the pixels, and so not where they were taken.
// One that came as a JPEG stays one.
QByteArray photoFile(QImage image, bool wasJpeg = false);
bool isJpeg(const QByteArray& bytes);

// Paints the whole photo as large as fits, centred in a box from (0, 0), or a cross if it is null.
void paintPhoto(QPainter& painter, const QImage& photo, QSizeF size, qreal radius = 0);

} // namespace hanoi
