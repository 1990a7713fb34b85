#pragma once

#include "paint/map_painter.h"

namespace hanoi {

// The short legend beneath a map, in as few centred rows as it needs.
class MapKey {
public:
    MapKey(qreal width, qreal unit, qreal textSize)
        : width_(width), unit_(unit), textSize_(textSize) {}

    void add(MapShape::Kind kind, const QString& text);
    // For marks that can be understood without it: these come first, if that takes no more rows.
    void addIfRoom(const std::vector<std::pair<MapShape::Kind, QString>>& marks);

    qreal rowHeight() const { return 1.36 * textSize_; }
    qreal height() const { return rowHeight() * static_cast<qreal>(rowsOf(entries_).size()); }
    std::vector<MapShape> shapes(qreal top) const;

private:
    struct Entry {
        MapShape::Kind kind;
        QString text;
        qreal width; // With its sample.
    };
    struct Row {
        std::vector<Entry> entries;
        qreal width = 0;
    };

    Entry entryFor(MapShape::Kind kind, const QString& text) const;
    std::vector<Row> rowsOf(const std::vector<Entry>& entries) const;
    MapShape sample(MapShape::Kind kind, QPointF centre) const;

    qreal width_;
    qreal unit_;
    qreal textSize_;
    std::vector<Entry> entries_;
};

} // namespace hanoi
