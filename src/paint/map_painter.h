#pragma once

#include "layout/tree_picture.h"
#include "theme/palette.h"

#include <QLineF>

class QPainter;

namespace hanoi {

// One thing on the map of positions, with all that is needed to paint it.
struct MapShape {
    // From the bottom up.
    enum class Kind {
        WaitingCall,
        RunningCall,
        Way,
        Web,
        Exits,
        Ahead, // The moves of a list that are still to come.
        Path,
        Tower,
        Words,
        Start,
        Goal,
        Picked,
        Here,
    };

    Kind kind;
    qreal unit;
    qreal grain; // What lines and dots are in proportion to, or the size of the words.
    // Its dots, its outline or its place. A tower and words have two corners of their box.
    QList<QPointF> points = {};
    QList<QLineF> lines = {};
    bool hasArrows = false;
    int level = 0; // How many calls it lies within, or how many sizes a tower has.
    bool hasTwins = false;
    QString text = {};

    QRectF bounds() const;
    bool operator==(const MapShape&) const = default;
};

// Plain strokes, fills and text, so that it stays a drawing in PDF and SVG. The ground is the
// colour of a card.
void paintMapShape(QPainter& painter, const MapShape& shape, const Palette& palette);

} // namespace hanoi
