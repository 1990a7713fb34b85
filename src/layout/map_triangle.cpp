#include "layout/map_patch.h"

#include <algorithm>
#include <numbers>

namespace hanoi {
namespace {

constexpr qreal kTriangleHeight = std::numbers::sqrt3 / 2;

// In pitches. A side holds two smaller triangles and one move; with twins, it leaves room for a
// third triangle between the two.
qreal sideOfTriangle(const Puzzle& puzzle, int depth) {
    qreal side = 0;
    for (int size = 1; size <= depth; ++size)
        side = (2 * side + 1) * puzzle.piecesPerSize();
    return side;
}

qreal trianglePitch(const Puzzle& puzzle, int depth, QSizeF area) {
    return std::min(area.width(), area.height() / kTriangleHeight) /
           std::max(1.0, sideOfTriangle(puzzle, depth));
}

// A point's number has a digit for each size, the largest first, and each digit chooses a smaller
// triangle. Digits 0 to 2 are those at the left, top and right corner, which are called seats.
// Twins on two pegs have digit 3 plus the seat of the empty peg: their triangle is upside down,
// with its tip on the opposite side.
class TrianglePatch final : public MapPatch {
public:
    TrianglePatch(const Variant& variant, const Position& inside, int depth, const QRectF& area)
        : MapPatch(variant, inside, depth), each_(variant.puzzle->piecesPerSize()),
          digits_(3 * each_) {
        for (int size = variant.size; size > depth; --size)
            mirror(pegs_, digitOf(inside, size, pegs_));
        pitch_ = trianglePitch(*variant.puzzle, depth, area.size());
        const qreal half = pitch_ * sideOfTriangle(*variant.puzzle, depth) / 2;
        const qreal rise = half * kTriangleHeight;
        const QPointF middle = area.center();
        whole_ = {middle + QPointF(-half, rise), middle + QPointF(0, -rise),
                  middle + QPointF(half, rise)};
        place(whole_, depth);
        join();
        for (int seat = 0; seat < 3 && depth > 0; ++seat)
            addCorner(seat);
    }

    QList<QPointF> outline(int point, int size) const override {
        Triangle triangle = whole_;
        for (int outer = depth_; outer > size; --outer)
            triangle = within(triangle, outer, digitAt(point, outer));
        return {triangle[0], triangle[1], triangle[2], triangle[0]};
    }

private:
    using Triangle = std::array<QPointF, 3>;
    using Seats = std::array<int, 3>; // The peg of each.

    // Each smaller triangle is mirrored, so that every move joins neighbours.
    static void mirror(Seats& pegs, int digit) {
        std::swap(pegs[(digit + 1) % 3], pegs[(digit + 2) % 3]);
    }

    int digitOf(const Position& position, int size, const Seats& pegs) const {
        const int one = position.placeOf(size * each_);
        const int other = position.placeOf(size * each_ - each_ + 1);
        const int peg = one == other ? one : thirdPeg(one, other);
        return static_cast<int>(std::ranges::find(pegs, peg) - pegs.begin()) +
               (one == other ? 0 : 3);
    }

    int digitAt(int point, int size) const {
        for (; size > 1; --size)
            point /= digits_;
        return point % digits_;
    }

    Triangle within(const Triangle& outer, int size, int digit) const {
        const qreal scale =
            sideOfTriangle(*variant_.puzzle, size - 1) / sideOfTriangle(*variant_.puzzle, size);
        const QPointF corner = outer[digit % 3];
        const QPointF opposite = (outer[(digit + 1) % 3] + outer[(digit + 2) % 3]) / 2;
        Triangle inner = outer;
        for (QPointF& each : inner)
            each =
                digit < 3 ? corner + scale * (each - corner) : opposite - scale * (each - corner);
        return inner;
    }

    void place(const Triangle& triangle, int size) {
        if (size == 0)
            places_.append(triangle[0]);
        for (int digit = 0; digit < digits_ && size > 0; ++digit)
            place(within(triangle, size, digit), size - 1);
    }

    // Only from a corner can a larger disc move, and then only between the other two pegs.
    void addCorner(int seat) {
        const int peg = pegs_[seat];
        Position position = inside_;
        position.putAll(1, depth_ * each_, peg);
        const int point = indexOf(position);
        corners_.push_back({point, peg});
        const int one = (peg + 1) % 3;
        const int other = (peg + 2) % 3;
        if (!position.commonPlace() && allowsHop(variant_.puzzle->traffic, one, other))
            exits_[point] = QPointF(seat - 1, seat == 1 ? -1 : 0);
    }

    void arrange(int point, Position& position) const override {
        Seats pegs = pegs_;
        for (int size = depth_; size >= 1; --size) {
            const int digit = digitAt(point, size);
            position.put(size * each_, pegs[digit < 3 ? digit : (digit + 1) % 3]);
            position.put(size * each_ - each_ + 1, pegs[digit < 3 ? digit : (digit + 2) % 3]);
            mirror(pegs, digit);
        }
        position.setReversedPairs(position.reversedPairs() & ~bitsUpTo(depth_));
    }

    int indexOf(const Position& position) const override {
        Seats pegs = pegs_;
        int point = 0;
        for (int size = depth_; size >= 1; --size) {
            const int digit = digitOf(position, size, pegs);
            point = point * digits_ + digit;
            mirror(pegs, digit);
        }
        return point;
    }

    int each_;
    int digits_;
    Seats pegs_{0, 1, 2};
    Triangle whole_;
};

} // namespace

const MapFigure& triangleFigure() {
    static constexpr MapFigure figure{
        .leastPitch = 7.5,
        .easyPitch = 14,
        .side = 44,
        .foot = 72,
        .pitch = trianglePitch,
        .make = [](const Variant& variant, const Position& inside, int depth,
                   const QRectF& area) -> std::unique_ptr<MapPatch> {
            return std::make_unique<TrianglePatch>(variant, inside, depth, area);
        }};
    return figure;
}

} // namespace hanoi
