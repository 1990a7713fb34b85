#include "layout/comparison_plots.h"
#include "layout/pane_layout.h"
#include "layout/table_layout.h"
#include "layout/tree_layout.h"
#include "support/contrast.h"
#include "support/sample_problems.h"
#include "text/numbers.h"
#include "theme/fonts.h"
#include "theme/palette.h"

#include <QFontMetricsF>
#include <QGuiApplication>
#include <cmath>

using namespace hanoi;

namespace {

struct Pane {
    QSizeF area;
    int label;
    int detail;
};

// The tree's pane at 1920 x 1080, beside a wide board there, and at its narrowest at 1024 x 768.
const QList<Pane> kPanes{{{1120, 430}, 32, 24}, {{900, 380}, 32, 24}, {{480, 290}, 23, 17}};

TreeOptions optionsFor(const Problem& problem, const Pane& pane, Language language) {
    const QFontMetricsF label(interfaceFont(pane.label, true));
    const QFontMetricsF detail(interfaceFont(pane.detail));
    return {Wording(problem.variant),
            language,
            qreal(pane.label),
            qreal(pane.detail),
            [=](const QString& text, bool isLabel) {
                return (isLabel ? label : detail).horizontalAdvance(text);
            },
            false,
            true,
            std::round(pane.label * 20.0 / 32)};
}

QString faultIn(const TreePicture& picture, const Pane& pane, const TreeOptions& options) {
    const QRectF bounds(QPointF(), picture.isList ? picture.size : pane.area);
    int current = 0;
    for (const TreeNode& node : picture.nodes) {
        current += node.state == TreeNode::State::Current ? 1 : 0;
        if (!bounds.adjusted(-0.5, -0.5, 0.5, 0.5).contains(node.box))
            return "leaves the pane: " + node.label;
        const qreal text =
            node.form == TreeNode::Form::Card
                ? std::max(options.textWidth(node.label, true),
                           options.textWidth(node.detail, false))
                : options.textWidth(node.shortLabel, true) * node.textSize / options.labelSize;
        if (node.form != TreeNode::Form::Dot && text > node.box.width())
            return "too narrow: " + node.label;
        for (const TreeNode& other : picture.nodes) {
            if (&other != &node && other.box.intersects(node.box))
                return "overlap: " + node.label + " and " + other.label;
        }
    }
    return current == 1 ? QString() : QString("%1 current nodes").arg(current);
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void treeLabelsNeverOverlapOrLeaveThePane_data() {
        QStringList problems =
            sampleProblems() + QStringList{"classic n=5", "classic n=10", "multi-peg n=64 pegs=8",
                                           "multi-peg n=64 method=two-aside"};
        for (const Puzzle& puzzle : catalogue())
            problems.append(QString::fromUtf8(puzzle.id) + " n=64");
        addProblemRows(problems);
    }
    void treeLabelsNeverOverlapOrLeaveThePane() {
        QFETCH(QString, description);
        const Problem problem = problemOf(description);
        Cursor cursor(solve(problem));
        for (const Pane& pane : kPanes) {
            for (const Language language : {Language::English, Language::Chinese}) {
                TreeOptions options = optionsFor(problem, pane, language);
                for (const double fraction : {0.0, 0.137, 0.5, 0.811, 1.0}) {
                    cursor.seek(shareOf(cursor.recursion()->moves(), fraction));
                    for (int event = 0; event < 4; ++event, cursor.stepIn()) {
                        options.isPlan = event == 3;
                        QCOMPARE(faultIn(layOutTree(cursor, pane.area, options), pane, options),
                                 QString());
                    }
                }
            }
        }
    }

    void aTreeThatFitsIsWholeAndEachNodeLeadsToItsCall() {
        const Problem problem = problemOf("classic n=4");
        Cursor cursor(solve(problem));
        const TreePicture picture =
            layOutTree(cursor, kPanes[0].area, optionsFor(problem, kPanes[0], Language::English));
        QCOMPARE(picture.nodes.size(), 15U);
        for (const TreeNode& node : picture.nodes) {
            QVERIFY(cursor.goTo(node.path));
            const Call& call = cursor.stack().back().node->call;
            QCOMPARE(node.label, QString::number(call.last) + ": " +
                                     Wording(problem.variant).route(call.from, call.to));
        }
    }

    void eachCallStandsAboveItsMove() {
        for (const auto& [discs, dots] : {std::pair(5, 0), {7, 96}}) {
            const Problem problem = problemOf(QString("classic n=%1").arg(discs));
            Cursor cursor(solve(problem));
            const TreePicture picture = layOutTree(
                cursor, kPanes[0].area, optionsFor(problem, kPanes[0], Language::English));
            QCOMPARE(std::ssize(picture.nodes), (1 << discs) - 1);
            QCOMPARE(std::ranges::count(picture.nodes, TreeNode::Form::Dot, &TreeNode::form), dots);
            for (const TreeNode& node : picture.nodes) {
                // The largest of k discs goes at move 2^(k - 1) of its call.
                QVERIFY(cursor.goTo(node.path));
                const double move = cursor.movesMade().toDouble() + (1 << (node.largest - 1));
                QCOMPARE(node.box.center().x(), picture.timelineLeft + move * picture.movePitch);
            }
        }
    }

    void panesFillTheStageAndLeaveTheBoardItsHalf() {
        const std::vector<PaneWish> watch{{0, 1}, {0, 2}, {1, 1, 1, 200}, {1, 1, 1, 250}};
        QCOMPARE(
            layOutPanes(watch, Bands::Rows, {910, 800}, 10),
            (std::vector<QRectF>{
                {0, 0, 300, 540}, {310, 0, 600, 540}, {0, 550, 450, 250}, {460, 550, 450, 250}}));
        QCOMPARE(layOutPanes(watch, Bands::Rows, {910, 310}, 10).front().height(), 150);
        QCOMPARE(layOutPanes({{0, 1, 1, 100}, {0}, {1}}, Bands::Columns, {610, 410}, 10),
                 (std::vector<QRectF>{{0, 0, 300, 100}, {0, 110, 300, 300}, {310, 0, 300, 410}}));
        QCOMPARE(layOutPanes({watch.back()}, Bands::Rows, {910, 800}, 10),
                 (std::vector<QRectF>{{0, 0, 910, 800}}));
    }

    void aTableWrapsAndThenScrollsButNeverShrinks() {
        const TextMeasure measure = [](const QString& text, int em, qreal width) {
            return QFontMetricsF(interfaceFont(em))
                .boundingRect({0, 0, width, 0}, Qt::TextWordWrap, text)
                .size();
        };
        const QStringList row{"7", QString("some words ").repeated(8)};
        QCOMPARE(layOutTable({{"1", "2"}}, {900, 400}, {60, 40, 32}, measure).em, 60);
        const TablePicture wrapped = layOutTable({row}, {900, 400}, {60, 40, 32}, measure);
        QCOMPARE(wrapped.em, 40);
        QVERIFY(QRectF(0, 0, 900, 400).contains(wrapped.cells.back()) &&
                wrapped.cells.back().height() > 2 * 40);
        const TablePicture tall =
            layOutTable(std::vector(20, row), {900, 400}, {60, 40, 32}, measure);
        QCOMPARE(tall.em, 32);
        QVERIFY(tall.height > 400 && tall.cells.back().right() <= 900);
    }

    void aDeepPathFoldsItsMiddleUntilItIsOpened() {
        const Problem problem = problemOf("classic n=64");
        Cursor cursor(solve(problem));
        cursor.seek(1);
        TreeOptions options = optionsFor(problem, kPanes[0], Language::English);
        const auto gaps = [&] {
            return std::ranges::count(layOutTree(cursor, kPanes[0].area, options).nodes,
                                      TreeNode::Kind::Gap, &TreeNode::kind);
        };
        QCOMPARE(gaps(), 1);
        options.closeGaps = true;
        QCOMPARE(gaps(), 0);
        QCOMPARE(layOutTree(cursor, kPanes[0].area, options).nodes.size(), 127U);
    }

    void goldHasItsSevenPhasesUnderTheRoot() {
        const Problem problem = problemOf("double-ordered n=4");
        const TreePicture picture = layOutTree(Cursor(solve(problem)), kPanes[0].area,
                                               optionsFor(problem, kPanes[0], Language::Chinese));
        QCOMPARE(std::ranges::count(picture.nodes, 0, &TreeNode::parent), 7);
    }

    void plotsStayInTheirFrames() {
        for (const char* description :
             {"multi-peg n=0", "multi-peg n=6", "multi-peg n=64 pegs=8"}) {
            const Variant variant = problemOf(description).variant;
            for (const Plot& plot :
                 {plotOfSplits(variant, 1), plotOfGrowth(variant, Language::Chinese)}) {
                const PlotPicture picture = layOutPlot(plot, {900, 260}, 20);
                for (const Series& series : picture.series) {
                    for (const QPointF point : series.points)
                        QVERIFY(picture.frame.adjusted(-1, -1, 1, 1).contains(point));
                }
            }
        }
        QCOMPARE(splitTotals(problemOf("multi-peg n=6").variant),
                 (std::vector<Count>{33, 21, 17, 21, 27}));
    }

    void everyInkCanBeReadOnEveryGround() {
        for (const Scheme scheme : {Scheme::Light, Scheme::Dark, Scheme::HighContrast}) {
            const Palette& palette = paletteOf(scheme);
            const double least = scheme == Scheme::HighContrast ? 7 : 4.5;
            for (const QColor& ground :
                 {palette.page, palette.card, palette.accentSoft, palette.goodSoft,
                  palette.warningSoft, palette.spareSoft}) {
                QVERIFY2(contrast(palette.strongLine, ground) >= 3, qPrintable(ground.name()));
                for (const QColor& ink : {palette.ink, palette.muted, palette.accent, palette.good,
                                          palette.warning, palette.source, palette.spare})
                    QVERIFY2(contrast(ink, ground) >= least,
                             qPrintable(ink.name() + " on " + ground.name()));
            }
            for (int index = 0; index < 7; ++index)
                QVERIFY(contrast(seriesColour(scheme, index), palette.card) >= least);
            for (int size = 1; size <= kMaxSize; ++size)
                QVERIFY(contrast(palette.discInk, discColour(size)) >= least);
        }
    }
};

int main(int argc, char* argv[]) {
    const QGuiApplication application(argc, argv);
    LayoutTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_layout.moc"
