#include "paint/ring_painter.h"

#include <QPainter>
#include <QTest>

using namespace hanoi;
using enum RingPart::Kind;

namespace {

constexpr QSizeF kBoard(900, 500);
constexpr std::array kViews{RingView::Toy, RingView::Beads};

struct Step {
    Position before;
    Move move;
    Position after;
};

// Taking off the first, the second and the last ring, and the first two together.
std::vector<Step> removals(int rings) {
    std::vector<Step> steps;
    for (const Move move : {ringMove(1, kRingOff), ringMove(2, kRingOff), ringMove(rings, kRingOff),
                            ringMove(1, kRingOff, true)}) {
        if (move.piece < 1 || move.lastPiece() > rings)
            continue;
        const Position before =
            Position::ofRings(rings, bitsUpTo(rings) & ~bitsUpTo(move.piece - 2));
        Position after = before;
        after.putAll(move.piece, move.lastPiece(), kRingOff);
        steps.push_back({before, move, after});
    }
    return steps;
}

QRectF extent(const RingPart& part) {
    const qreal half = part.width / 2;
    const qreal sideways = part.kind == Handle || part.kind == Ferrule ? 0 : half;
    return QPolygonF(QList<QPointF>(part.points.begin(), part.points.end()))
        .boundingRect()
        .adjusted(-sideways, -half, sideways, half);
}

// What each thing covers, however it happens to be cut into parts.
using Extents = std::map<std::pair<int, int>, QRectF>;

Extents extents(const RingScene& scene) {
    Extents found;
    for (const RingPart& part : scene.parts)
        found[{static_cast<int>(part.kind), part.ring}] |= extent(part);
    for (const RingLabel& label : scene.labels) {
        found[{-1, label.ring}] = label.number;
        found[{-2, label.ring}] = label.bit;
    }
    return found;
}

QRectF extentOf(const RingScene& scene, RingPart::Kind kind, int ring = 0) {
    return extents(scene).at({static_cast<int>(kind), ring});
}

QRectF wholeExtent(const RingScene& scene) {
    QRectF whole;
    for (const auto& [thing, box] : extents(scene))
        whole |= box;
    return whole;
}

qreal largestShift(const Extents& from, const Extents& to) {
    qreal largest = 0;
    for (const auto& [thing, box] : from) {
        const QRectF other = to.at(thing);
        largest = std::max({largest, QLineF(box.topLeft(), other.topLeft()).length(),
                            QLineF(box.bottomRight(), other.bottomRight()).length()});
    }
    return largest;
}

// Where a ring crosses a rail or a post, from the top left: F in front of it, B behind it.
QString crossings(const RingScene& scene, int ring, const RingPart& other) {
    const QLineF straight(other.points[other.points.size() - 2], other.points.back());
    std::map<qreal, QChar> found;
    for (const RingPart& arc : scene.parts) {
        for (std::size_t i = 1; arc.kind == Arc && arc.ring == ring && i < arc.points.size(); ++i) {
            QPointF at;
            if (straight.intersects({arc.points[i - 1], arc.points[i]}, &at) ==
                QLineF::BoundedIntersection)
                found[at.x() + at.y()] = &arc > &other ? u'F' : u'B';
        }
    }
    QString text;
    for (const auto& [place, side] : found)
        text += side;
    return text;
}

// The far rail and then the near one.
QString railCrossings(const RingScene& scene, int ring) {
    QStringList rails;
    for (const RingPart& part : scene.parts) {
        if (part.kind == Rail)
            rails << crossings(scene, ring, part);
    }
    return rails.join(u' ');
}

QImage painted(const RingLayout& layout, const RingMarks& marks, const RingColours& colours) {
    QImage image(kBoard.toSize(), QImage::Format_RGB32);
    image.fill(colours.paper);
    QPainter painter(&image);
    paintRings(painter, layout, layout.scene(Position::ofRings(9, 0b110100110)), marks, colours,
               {});
    painter.end();
    return image;
}

RingColours withoutColour() {
    return {.ink = Qt::black,
            .quietInk = Qt::black,
            .ring = QColor(0xd8d8d8),
            .ringInk = Qt::black,
            .steel = QColor(0x909090),
            .wood = QColor(0xe8e8e8),
            .woodInk = Qt::black,
            .band = Qt::white,
            .bandEdge = Qt::black,
            .current = Qt::black,
            .refused = Qt::black,
            .blocking = Qt::black,
            .movable = Qt::black};
}

} // namespace

class RingBoardTest : public QObject {
    Q_OBJECT

private slots:
    void staysInsideTheArea() {
        for (const QSizeF area : {kBoard, QSizeF(480, 330), QSizeF(1800, 700), QSizeF(220, 70)}) {
            for (const int rings : {0, 1, 2, 9, 20, 64}) {
                for (const RingUse use : {RingUse::Board, RingUse::Picture}) {
                    const RingLayout layout(area, rings, RingView::Toy, false, use);
                    const QRectF inside({}, area);
                    QVERIFY(inside.contains(wholeExtent(layout.scene(Position(rings, kRingOff)))));
                    for (const Step& step : removals(rings)) {
                        const int frames = rings <= 9 && use == RingUse::Board ? 40 : 2;
                        for (int frame = 0; frame <= frames; ++frame) {
                            QVERIFY(inside.contains(wholeExtent(
                                layout.scene(step.after, step.move, qreal(frame) / frames))));
                        }
                    }
                }
            }
        }
    }

    void nineRingsFillTheArea() {
        for (const QSizeF area : {kBoard, QSizeF(480, 330), QSizeF(1800, 700)}) {
            const RingLayout layout(area, 9, RingView::Toy, false);
            const QRectF whole = wholeExtent(layout.scene(Position::ofRings(9, 0b1010)));
            QVERIFY(whole.width() > 0.85 * area.width());
            QVERIFY(whole.height() > 0.8 * area.height());
        }
    }

    void movesRunSmoothlyFromRestToRest() {
        for (const RingView view : kViews) {
            const RingLayout layout(kBoard, 5, view, false);
            for (const Step& step : removals(5)) {
                Extents last = extents(layout.scene(step.before));
                QVERIFY(largestShift(last, extents(layout.scene(step.after, step.move, 0))) < 1e-6);
                for (int frame = 1; frame < 200; ++frame) {
                    const Extents next =
                        extents(layout.scene(step.after, step.move, frame / 200.0));
                    QVERIFY(largestShift(last, next) < layout.column(1).width() / 4);
                    last = next;
                }
                QVERIFY(largestShift(extents(layout.scene(step.after, step.move, 1 - 1e-6)),
                                     extents(layout.scene(step.after))) < 1e-3);
            }
        }
    }

    void puttingOnIsTakingOffReversed() {
        for (const RingView view : kViews) {
            const RingLayout layout(kBoard, 5, view, false);
            for (const Step& step : removals(5)) {
                for (int frame = 0; frame <= 20; ++frame) {
                    const qreal time = frame / 20.0;
                    const RingScene off = layout.scene(step.after, step.move, time);
                    const RingScene on = layout.scene(step.before, step.move.reversed(), 1 - time);
                    QVERIFY(largestShift(extents(off), extents(on)) < 1e-6);
                }
            }
        }
    }

    void theLoopDrawsBackAsFarAsTheNeighboursPost() {
        const RingLayout layout(kBoard, 5, RingView::Toy, false);
        const Step step = removals(5)[2];
        qreal furthest = 0;
        for (int frame = 0; frame < 50; ++frame) {
            const RingScene scene = layout.scene(step.after, step.move, frame / 50.0);
            furthest = std::max(furthest, extentOf(scene, Rail).left());
        }
        QVERIFY(furthest > layout.column(4).left());
        QVERIFY(furthest < layout.column(4).center().x());
    }

    void railsAndPostsPassThroughTheRings() {
        const RingLayout layout(kBoard, 5, RingView::Toy, false);
        const RingScene on = layout.scene(Position(5, kRingOn));
        const RingScene off = layout.scene(Position(5, kRingOff));
        for (int ring = 1; ring <= 5; ++ring) {
            QCOMPARE(railCrossings(on, ring), "BF BF");
            QCOMPARE(railCrossings(off, ring), " ");
        }
        for (const RingScene& scene : {on, off}) {
            const auto post =
                std::find_if(scene.parts.rbegin(), scene.parts.rend(), [](const RingPart& part) {
                    return part.kind == Post && part.ring == 2;
                });
            QCOMPARE(crossings(scene, 3, *post), "BF");
        }
    }

    void aRingDropsBetweenTheRails() {
        const RingLayout layout(kBoard, 5, RingView::Toy, false);
        for (const Step& step : removals(5)) {
            const RingScene scene = layout.scene(step.after, step.move, 0.64);
            QCOMPARE(railCrossings(scene, step.move.lastPiece()), "FF BB");
        }
    }

    void columnsAreApartAndNumbersCanBeTapped() {
        for (const RingView view : kViews) {
            for (const int rings : {1, 9, 20, 64}) {
                const RingLayout layout(kBoard, rings, view, rings == 20);
                const RingScene scene = layout.scene(Position::ofRings(rings, bitsUpTo(rings / 2)));
                QCOMPARE(std::ssize(scene.labels), rings);
                for (const RingLabel& label : scene.labels) {
                    QCOMPARE(layout.ringAt(label.number.center()), label.ring);
                    QVERIFY(label.number.width() >= 24);
                    const QRectF column =
                        layout.column(label.ring).adjusted(0.01, 0.01, -0.01, -0.01);
                    QVERIFY(column.contains(label.number));
                    for (int other = 1; other < label.ring; ++other)
                        QVERIFY(!column.intersects(layout.column(other)));
                }
                QCOMPARE(layout.ringAt({1, 499}), 0);
            }
        }
    }

    void aTapOnARingGivesThatRing() {
        const Position position = Position::ofRings(6, 0b101100);
        for (const bool mirrored : {false, true}) {
            const RingLayout layout(kBoard, 6, RingView::Toy, mirrored);
            for (const RingPart& part : layout.scene(position).parts) {
                for (std::size_t i = 0; part.kind == Arc && i < part.points.size(); ++i) {
                    QCOMPARE(layout.ringAt(part.points[i], position), part.ring);
                    QCOMPARE(layout.ringAt(part.points[i]), part.ring);
                }
            }
            const QPointF opening = extentOf(layout.scene(position), Arc, 6).center();
            QCOMPARE(layout.ringAt(opening, position), 6);
        }
    }

    void theMirrorOnlyFlips() {
        const Step step = removals(9)[2];
        for (const RingView view : kViews) {
            Extents flipped =
                extents(RingLayout(kBoard, 9, view, false).scene(step.after, step.move, 0.6));
            for (auto& [thing, box] : flipped)
                box.moveLeft(kBoard.width() - box.right());
            const RingLayout mirrored(kBoard, 9, view, true);
            QVERIFY(largestShift(flipped, extents(mirrored.scene(step.after, step.move, 0.6))) <
                    1e-6);
        }
    }

    void beadsTakeOver() {
        QCOMPARE(RingLayout(kBoard, 20, RingView::Toy, false).view(), RingView::Toy);
        QCOMPARE(RingLayout({480, 330}, 20, RingView::Toy, false).view(), RingView::Beads);
        QCOMPARE(RingLayout(kBoard, 64, RingView::Toy, false).view(), RingView::Beads);
        QCOMPARE(RingLayout(kBoard, 3, RingView::Beads, false).view(), RingView::Beads);
        QCOMPARE(RingLayout({220, 70}, 9, RingView::Toy, false, RingUse::Picture).view(),
                 RingView::Toy);
    }

    void aStaleMoveAndAnEmptyAreaAreHarmless() {
        const RingLayout layout(kBoard, 3, RingView::Toy, false);
        QCOMPARE(
            largestShift(extents(layout.scene(Position(9, kRingOn), ringMove(9, kRingOn), 0.5)),
                         extents(layout.scene(Position(3, kRingOn)))),
            0.0);
        const RingLayout empty({}, 9, RingView::Toy, false);
        QCOMPARE(empty.ringAt({}), 0);
        QCOMPARE(painted(empty, {.responsible = 7, .refused = 1}, {}), painted(empty, {}, {}));
    }

    void everyMarkDiffersWithoutColour() {
        const std::uint64_t ring = bitOf(3);
        for (const RingView view : kViews) {
            const RingLayout layout(kBoard, 9, view, false);
            QList<QImage> seen;
            for (const RingMarks& marks : std::vector<RingMarks>{{},
                                                                 {.responsible = ring},
                                                                 {.current = ring},
                                                                 {.refused = ring},
                                                                 {.blocking = ring},
                                                                 {.movable = ring},
                                                                 {.numbers = false},
                                                                 {.bits = true}}) {
                const QImage image = painted(layout, marks, withoutColour());
                QVERIFY(image.allGray());
                QVERIFY(!seen.contains(image));
                seen << image;
            }
        }
    }
};

QTEST_MAIN(RingBoardTest)
#include "tst_ring_board.moc"
