#include "core/rules/ring_rules.h"
#include "layout/map_patch.h"

#include <algorithm>

namespace hanoi {
namespace {

// In pitches. Rows lie further apart than points, so that the eye follows the line.
constexpr qreal kLeastRowGap = 1.6;
constexpr qreal kMostRowGap = 2.6;
constexpr qreal kMostColumnGap = 1.6;

qreal pitchOfRows(int points, int columns, QSizeF area) {
    const int rows = points / columns;
    return std::min(area.width() / std::max(1, columns - 1),
                    area.height() / std::max(1.0, (rows - 1) * kLeastRowGap));
}

// A row has a power of two of points, so that a call has whole rows or lies within one.
int columnsOfLine(int depth, QSizeF area) {
    constexpr int kFewestColumns = 8;
    const int points = 1 << depth;
    int best = std::min(points, kFewestColumns);
    for (int columns = 2 * best; columns <= points; columns *= 2) {
        if (pitchOfRows(points, columns, area) > pitchOfRows(points, best, area))
            best = columns;
    }
    return best;
}

qreal linePitch(const Puzzle& /*puzzle*/, int depth, QSizeF area) {
    return pitchOfRows(1 << depth, columnsOfLine(depth, area), area);
}

// The rings' line, from all off, winding down the room.
class LinePatch final : public MapPatch {
public:
    LinePatch(const Variant& variant, const Position& inside, int depth, const QRectF& area)
        : MapPatch(variant, inside, depth),
          first_(stepOfRings(inside.ringBits()) & ~bitsUpTo(depth)),
          columns_(columnsOfLine(depth, area.size())) {
        const int points = 1 << depth;
        const int gaps = points / columns_ - 1;
        pitch_ = linePitch(*variant.puzzle, depth, area.size());
        rowGap_ = std::min(kMostRowGap * pitch_, area.height() / std::max(1, gaps));
        columnGap_ = std::min(kMostColumnGap * pitch_, area.width() / std::max(1, columns_ - 1));
        corner_ = area.center() - QPointF((columns_ - 1) * columnGap_, gaps * rowGap_) / 2;
        // Rings 1 and 2 together pass over the position with only ring 1 of them on, so that one
        // stands aside.
        const qreal aside = variant.puzzle->movesInPairs && depth >= 2
                                ? std::min(0.45 * pitch_, area.height() / 36)
                                : 0;
        for (int point = 0; point < points; ++point) {
            const bool isPassed = (ringsAtStep(first_ + point) & bitsUpTo(2)) == bitOf(1);
            places_.append(onRow(point) + QPointF(0, isPassed ? -aside : 0));
        }
        join();
        if (first_ > 0)
            exits_[0] = {-1, 0};
        if (first_ + bitsUpTo(depth) < bitsUpTo(variant.size))
            exits_[points - 1] = QPointF(gaps % 2 == 0 ? 1 : -1, 0);
    }

    QList<QPointF> outline(int point, int size) const override {
        const int length = 1 << std::min(size, depth_);
        const int first = point - point % length;
        const int inRow = std::min(length, columns_);
        QList<QPointF> turns;
        for (int from = first; from < first + length; from += inRow)
            turns << onRow(from) << onRow(from + inRow - 1);
        return turns;
    }

private:
    QPointF onRow(int point) const {
        const int row = point / columns_;
        const int column = row % 2 == 0 ? point % columns_ : columns_ - 1 - point % columns_;
        return corner_ + QPointF(column * columnGap_, row * rowGap_);
    }

    void arrange(int point, Position& position) const override {
        position.setRings(depth_, ringsAtStep(first_ + point));
    }

    int indexOf(const Position& position) const override {
        std::uint64_t rings = ringsAtStep(first_) & ~bitsUpTo(depth_);
        for (int ring = 1; ring <= depth_; ++ring)
            rings |= position.placeOf(ring) == kRingOn ? bitOf(ring) : 0;
        return static_cast<int>(stepOfRings(rings) - first_);
    }

    std::uint64_t first_; // The step of point 0.
    int columns_;
    qreal columnGap_ = 0;
    qreal rowGap_ = 0;
    QPointF corner_;
};

} // namespace

const MapFigure& lineFigure() {
    static constexpr MapFigure figure{
        .leastPitch = 13,
        .easyPitch = 28,
        .side = 44,
        .foot = 40,
        .pitch = linePitch,
        .make = [](const Variant& variant, const Position& inside, int depth,
                   const QRectF& area) -> std::unique_ptr<MapPatch> {
            return std::make_unique<LinePatch>(variant, inside, depth, area);
        }};
    return figure;
}

} // namespace hanoi
