#pragma once

#include "core/count.h"

#include <QList>
#include <QRectF>
#include <QString>

namespace hanoi {

struct Series {
    enum class Stroke { Solid, Dashed, Dots };

    QList<QPointF> points;
    int colour = 0; // An index into the theme's series.
    Stroke stroke = Stroke::Solid;
    QString label = {}; // Written beside the last point.
    QPointF labelAt = {};
};

struct Plot {
    QList<Series> series;
    QPointF from; // The corners of the data's range.
    QPointF to;
    bool logarithmic = false; // In y.
    Count yOrigin = 0; // Added to the labels of y, where a double would lose the last digits.
};

struct Tick {
    QPointF at;
    QString text;
    bool onXAxis = false;
};

struct PlotPicture {
    QRectF frame;
    QList<Series> series; // In pixels, with labels that do not overlap.
    QList<Tick> ticks;
};

PlotPicture layOutPlot(const Plot& plot, QSizeF area, qreal fontSize);

} // namespace hanoi
