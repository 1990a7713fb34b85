#include "models/modes/lessons/cover_picture.h"

#include "paint/covers.h"
#include "paint/photo.h"

#include <QPainter>
#include <QPainterPath>

namespace hanoi {

CoverPicture::CoverPicture() {
    for (const auto change :
         {&CoverPicture::subjectChanged, &CoverPicture::themeChanged, &CoverPicture::radiusChanged})
        connect(this, change, this, &CoverPicture::redraw);
    connect(this, &CoverPicture::imageChanged, this, [this] {
        photo_ = std::async(std::launch::deferred, [bytes = image_] {
            const auto photo = readPhoto(bytes);
            return photo ? *photo : QImage();
        });
        redraw();
    });
}

void CoverPicture::geometryChange(const QRectF& now, const QRectF& before) {
    EagerPicture::geometryChange(now, before);
    if (now.size() != before.size())
        redraw();
}

void CoverPicture::redraw() {
    if (!image_.isEmpty()) {
        show([photo = photo_, size = size(), radius = radius_](QPainter& painter) {
            paintPhoto(painter, photo.get(), size, radius);
        });
        return;
    }
    show(
        [subject = subject_, box = boundingRect(), scheme = schemeNamed(theme_),
         radius = radius_](QPainter& painter) {
            paintCover(painter, subject, box.size(), scheme);
            if (radius == 0)
                return;
            // A clip would leave the corners jagged.
            QPainterPath corners;
            corners.addRect(box);
            corners.addRoundedRect(box, radius, radius);
            painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
            painter.fillPath(corners, Qt::black);
        },
        isRepeated_ ? (subject_ + theme_).toUtf8() : QByteArray());
}

} // namespace hanoi
