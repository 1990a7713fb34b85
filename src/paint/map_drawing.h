#pragma once

#include "layout/map_paths.h"
#include "paint/map_key.h"

namespace hanoi {

// What a map tells of one moment.
struct MapStory {
    Wording wording;
    RecursionPtr way; // A shortest one, from the start.
    Position goal;
    Position here;
    bool showsWay = true;
    // Where a method is being replayed, the path is the way up to this moment...
    std::optional<Cursor> moment = {};
    std::optional<int> lookedAt = {}; // The frame that is marked in place of the running one.
    // ...and otherwise it is these positions. Only a list knows what is ahead.
    std::vector<Position> behind = {};
    std::optional<std::vector<Position>> ahead = {};
};

struct MapOptions {
    QSizeF size;
    qreal unit = 1;
    qreal textSize = 0;
    Language language = Language::English;
};

// Turns a story into shapes, for the screen and for print. From one moment to the next it keeps
// the patch and the way through it, and what has not changed comes out as equal shapes.
class MapDrawing {
public:
    // From the bottom up.
    std::vector<MapShape> draw(const MapStory& story, const MapOptions& options);

    // These tell of the latest drawing. The patch is null before the first.
    const std::shared_ptr<const MapPatch>& patch() const { return patch_; }
    MapShape mark(MapShape::Kind kind, int point) const;

private:
    std::vector<MapShape> layOut(const MapStory& story);
    void addCalls(std::vector<MapShape>& shapes, const MapStory& story) const;
    void addLines(std::vector<MapShape>& shapes, MapShape::Kind kind,
                  const std::vector<MapPatch::Line>& lines) const;
    void addTowers(std::vector<MapShape>& shapes, const Wording& wording) const;
    MapShape blank(MapShape::Kind kind) const;
    QLineF segment(MapPatch::Line line) const;

    MapOptions options_;
    Variant variant_;
    QSizeF room_;
    std::shared_ptr<const MapPatch> patch_;
    RecursionPtr way_;
    std::vector<MapLeg> legs_;
};

} // namespace hanoi
