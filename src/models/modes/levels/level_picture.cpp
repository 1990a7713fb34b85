#include "models/modes/levels/level_picture.h"

#include "models/modes/levels/level.h"
#include "paint/cover_signs.h"
#include "paint/ring_painter.h"
#include "paint/tower_marks.h"
#include "paint/tower_painter.h"

#include <QPainter>

namespace hanoi {
namespace {

void paintLevelRings(QPainter& painter, QSizeF size, const Level& level, Scheme scheme) {
    const Position& start = level.rounds.back().problem.start;
    const RingLayout layout(size, start.pieceCount(), RingView::Toy, false, RingUse::Picture);
    RingMarks marks;
    marks.numbers = false;
    paintRings(painter, layout, layout.scene(start), marks, RingColours::of(scheme),
               painter.font());
}

// The moves that are drawn as arrows: the open ways of a restricted rule, or a wasted hop.
std::vector<Move> arrowsOf(const Level& level) {
    const Traffic traffic = level.rounds.back().problem.puzzle().traffic;
    if (traffic == Traffic::Cyclic)
        return {{0, 2, 0}};
    if (traffic == Traffic::Adjacent)
        return {{0, 0, 1}, {0, 1, 2}};
    const std::vector<Move>& moves = level.rounds.front().moves;
    return {moves.begin(), moves.begin() + std::min<qsizetype>(2, std::ssize(moves))};
}

void paintLevelTowers(QPainter& painter, QSizeF size, const Level& level, Scheme scheme) {
    const bool isPicture = !wholePlace(level.rounds.front().problem.goal);
    const Problem& problem = (isPicture ? level.rounds.front() : level.rounds.back()).problem;
    const Twins twins = problem.puzzle().twins;
    const std::vector<Move> arrows = arrowsOf(level);
    const int discs = problem.start.pieceCount();
    const TowerLayout layout(size, discs, problem.variant.places, twins != Twins::None,
                             arrows.empty() ? TowerUse::Picture : TowerUse::Print);
    const ToyFinish finish{scheme};
    const QColor accent = paletteOf(scheme).accent;
    Position position = isPicture ? problem.goal : problem.start;
    paintPlank(painter, layout, finish);
    if (const auto goal = problem.goal.commonPlace())
        paintFlag(painter, layout.flag(*goal), finish);
    if (level.kind == Level::Kind::Block) {
        position.putAll(1, discs - 1, 1);
        for (int disc = 1; disc < discs; ++disc)
            paintHalo(painter, layout, layout.discs(position)[disc - 1], Halo::Marked, scheme);
    }
    paintPiles(
        painter, layout, position,
        [&](int disc) {
            return lookOfDisc(disc, twins != Twins::None, twins == Twins::Ordered, false);
        },
        finish.rod(), finish);
    for (const Move arrow : arrows)
        paintRoute(painter, layout, arrow.from, arrow.to, accent);
    if (level.kind == Level::Kind::First || level.kind == Level::Kind::Count) {
        const QRectF rod = layout.rod(1);
        paintQuestionMark(painter, {layout.column(1).right(), rod.center().y()}, rod.height() * 0.6,
                          accent);
    }
}

} // namespace

LevelPicture::LevelPicture() {
    for (const auto change : {&LevelPicture::levelChanged, &LevelPicture::themeChanged})
        connect(this, change, this, &QQuickItem::polish);
    for (const auto change : {&QQuickItem::widthChanged, &QQuickItem::heightChanged})
        connect(this, change, this, &QQuickItem::polish);
}

void LevelPicture::updatePolish() {
    show([level = &levelPath()[level_], box = size(),
          scheme = schemeNamed(theme_)](QPainter& painter) {
        painter.setRenderHint(QPainter::Antialiasing);
        level->rounds.front().problem.board().pick(&paintLevelTowers,
                                                   &paintLevelRings)(painter, box, *level, scheme);
    });
}

} // namespace hanoi
