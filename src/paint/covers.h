#pragma once

#include "theme/palette.h"

#include <QSizeF>
#include <QStringList>

class QPainter;

namespace hanoi {

// The ids that have a picture.
QStringList coverIds();

// Paints the picture of a mode or a lesson, centred in a box from (0, 0), or nothing for an unknown
// id. The background is left alone, except by `rules`, which fills the box.
void paintCover(QPainter& painter, const QString& id, QSizeF size, Scheme scheme);

} // namespace hanoi
