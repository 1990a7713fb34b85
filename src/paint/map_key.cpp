#include "paint/map_key.h"

#include "paint/lettering.h"

namespace hanoi {
namespace {

// In units.
constexpr qreal kMapSampleWidth = 44;
constexpr qreal kMapEntryGap = 20;

} // namespace

MapKey::Entry MapKey::entryFor(MapShape::Kind kind, const QString& text) const {
    return {kind, text,
            std::min(width_, kMapSampleWidth * unit_ + TextStyle{textSize_}.widthOf(text))};
}

void MapKey::add(MapShape::Kind kind, const QString& text) {
    entries_.push_back(entryFor(kind, text));
}

void MapKey::addIfRoom(const std::vector<std::pair<MapShape::Kind, QString>>& marks) {
    std::vector<Entry> all;
    all.reserve(marks.size() + entries_.size());
    for (const auto& [kind, text] : marks)
        all.push_back(entryFor(kind, text));
    all.insert(all.end(), entries_.begin(), entries_.end());
    if (rowsOf(all).size() == rowsOf(entries_).size())
        entries_ = std::move(all);
}

std::vector<MapKey::Row> MapKey::rowsOf(const std::vector<Entry>& entries) const {
    const qreal gap = kMapEntryGap * unit_;
    std::vector<Row> rows;
    for (const Entry& entry : entries) {
        if (rows.empty() || rows.back().width + gap + entry.width > width_)
            rows.push_back({{}, -gap});
        rows.back().entries.push_back(entry);
        rows.back().width += gap + entry.width;
    }
    return rows;
}

MapShape MapKey::sample(MapShape::Kind kind, QPointF centre) const {
    using enum MapShape::Kind;
    const QPointF half(11 * unit_, 0);
    if (kind == Start)
        return {kind, 0.8 * unit_, 0, {centre}};
    if (kind == Goal)
        return {kind, 0.6 * unit_, 0, {centre + QPointF(-4, 11) * unit_}};
    if (kind == RunningCall)
        return {kind, unit_, 0, {centre - 0.7 * half, centre + 0.7 * half}};
    return {kind, unit_, 28 * unit_, {}, {QLineF(centre - half, centre + half)}};
}

std::vector<MapShape> MapKey::shapes(qreal top) const {
    std::vector<MapShape> shapes;
    for (const Row& row : rowsOf(entries_)) {
        qreal left = (width_ - row.width) / 2;
        for (const Entry& entry : row.entries) {
            shapes.push_back(sample(entry.kind, {left + 19 * unit_, top + rowHeight() / 2}));
            shapes.push_back({.kind = MapShape::Kind::Words,
                              .unit = unit_,
                              .grain = textSize_,
                              .points = {{left + kMapSampleWidth * unit_, top},
                                         {left + entry.width, top + rowHeight()}},
                              .text = entry.text});
            left += entry.width + kMapEntryGap * unit_;
        }
        top += rowHeight();
    }
    return shapes;
}

} // namespace hanoi
