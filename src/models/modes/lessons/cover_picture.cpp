#include "models/modes/lessons/cover_picture.h"

#include "paint/covers.h"

#include <QPainter>
#include <QPainterPath>

namespace hanoi {

CoverPicture::CoverPicture() {
    setAntialiasing(true);
    for (const auto change :
         {&CoverPicture::subjectChanged, &CoverPicture::themeChanged, &CoverPicture::radiusChanged})
        connect(this, change, this, [this] { update(); });
}

void CoverPicture::paint(QPainter* painter) {
    paintCover(*painter, subject_, size(), schemeNamed(theme_));
    if (radius_ == 0)
        return;
    // A clip would leave the corners jagged.
    QPainterPath corners;
    corners.addRect(boundingRect());
    corners.addRoundedRect(boundingRect(), radius_, radius_);
    painter->setCompositionMode(QPainter::CompositionMode_DestinationOut);
    painter->fillPath(corners, Qt::black);
}

} // namespace hanoi
