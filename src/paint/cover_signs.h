#pragma once

#include "theme/palette.h"

#include <QRectF>

class QPainter;

// The covers' drawings that are not toys. They use no font, since opening one is slow.
namespace hanoi {

void paintSparkle(QPainter& painter, QPointF centre, qreal radius, const QColor& colour);
void paintQuestionMark(QPainter& painter, QPointF centre, qreal height, const QColor& colour);
void paintBranch(QPainter& painter, QPointF from, QPointF to, qreal width, Scheme scheme);

// Each of these fills a box from (0, 0).
void paintTreeOfDots(QPainter& painter, QSizeF size, int levels, Scheme scheme);
void paintBits(QPainter& painter, QSizeF size, Scheme scheme);
void paintFolder(QPainter& painter, QSizeF size, Scheme scheme);

} // namespace hanoi
