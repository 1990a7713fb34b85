#include "layout/tree_layout.h"
#include "layout/tree_words.h"
#include "program/blanks_run.h"
#include "support/sample_problems.h"
#include "support/suite.h"
#include "text/numbers.h"
#include "theme/fonts.h"

#include <QFontMetricsF>
#include <QGuiApplication>

using namespace hanoi;

namespace {

using State = TreeFace::State;

struct Pane {
    QSizeF area;
    qreal unit;
};

// The tree's pane at 1920 x 1080, beside a wide board there, and at its narrowest at 1024 x 768.
const QList<Pane> kPanes{{{1120, 460}, 1}, {{900, 420}, 1}, {{480, 330}, 0.7}};

// Shaping the same few labels anew would be most of the time that these tests take.
qreal emsOfLabel(const QString& text) {
    static QHash<QString, qreal> known;
    if (!known.contains(text))
        known[text] = QFontMetricsF(interfaceFont(100, true)).horizontalAdvance(text) / 100;
    return known[text];
}

TreeOptions optionsFor(const Problem& problem, qreal unit = 1,
                       Language language = Language::English) {
    return {.wording = Wording(problem.variant),
            .language = language,
            .emsOf = emsOfLabel,
            .labelSize = std::round(32 * unit),
            .leastSize = 20 * unit,
            .corner = 196 * unit,
            .foot = {32 * unit, 30 * unit},
            .footOfPart = {32 * unit, 74 * unit}};
}

TreePicture pictureOf(const Problem& problem, const TreeMoment& moment) {
    return layOutTree(moment, kPanes[0].area, optionsFor(problem));
}

QString faultIn(const TreePicture& picture, const TreeMoment& moment, QSizeF area,
                const TreeOptions& options) {
    const QRectF bounds(QPointF(), picture.isList ? picture.size : area);
    static const QRegularExpression cryptic("[#⇅:]");
    static const QRegularExpression chinese(R"(\p{Han})");
    static const QRegularExpression latin("[a-z]{2}");
    std::vector<Path> current;
    for (const TreeNode& node : picture.nodes) {
        const QString& name = node.words->spoken;
        if (node.state == State::Current)
            current.push_back(node.path);
        if (!bounds.adjusted(-0.5, -0.5, 0.5, 0.5).contains(node.box))
            return "leaves the pane: " + name;
        if (node.textSize < options.leastSize ||
            options.emsOf(node.label) * node.textSize > node.box.width())
            return "cannot be read: " + name;
        if ((node.label + node.detail + name).contains(cryptic))
            return "needs a legend: " + name;
        if (const QString words = node.label + node.detail;
            options.language == Language::Both && words.contains(chinese) && !words.contains(latin))
            return "only in Chinese: " + words;
        for (const TreeNode& other : picture.nodes) {
            if (&other != &node && other.box.intersects(node.box))
                return "overlap: " + name + " and " + other.words->spoken;
        }
    }
    std::vector<Path> wanted;
    if (!moment.cursor.atEnd())
        wanted.emplace_back(moment.cursor.path()).resize(moment.level());
    return current == wanted ? QString() : QString("%1 current nodes").arg(current.size());
}

std::map<Path, QRectF> placesIn(const TreePicture& picture) {
    std::map<Path, QRectF> places;
    for (const TreeNode& node : picture.nodes) {
        if (node.row >= 0 && node.call->moves > 0)
            places[node.path] = node.box;
    }
    return places;
}

const TreeNode& nodeAt(const TreePicture& picture, const Path& path) {
    return picture.nodes.at(std::ranges::find(picture.nodes, path, &TreeNode::path) -
                            picture.nodes.begin());
}

} // namespace

class TreeLayoutTest : public QObject {
    Q_OBJECT

private slots:
    void nodesNeverOverlapAndOneIsCurrent_data() {
        QStringList problems =
            sampleProblems() + QStringList{"classic n=5", "classic n=10", "multi-peg n=64 pegs=8",
                                           "multi-peg n=64 method=two-aside"};
        for (const Puzzle& puzzle : catalogue())
            problems.append(QString::fromUtf8(puzzle.id) + " n=64");
        addProblemRows(problems);
    }
    void nodesNeverOverlapAndOneIsCurrent() {
        QFETCH(QString, description);
        const Problem problem = problemOf(description);
        Cursor cursor(solve(problem));
        for (const Pane& pane : kPanes) {
            for (const Language language : {Language::English, Language::Both}) {
                const TreeOptions options = optionsFor(problem, pane.unit, language);
                for (const double fraction : {0.0, 0.137, 0.5, 0.811, 1.0}) {
                    cursor.seek(shareOf(cursor.recursion()->moves(), fraction));
                    for (int line = 0; line < 9; ++line, cursor.stepLine()) {
                        TreeMoment moment{cursor};
                        if (line == 4 && cursor.stack().size() > 1)
                            moment.lookedAt = cursor.stack().size() / 2 - 1;
                        QCOMPARE(faultIn(layOutTree(moment, pane.area, options), moment, pane.area,
                                         options),
                                 QString());
                    }
                }
            }
        }
    }

    void noNodeVanishesFromANarrowPane() {
        for (const char* description : {"rings n=4", "classic n=3", "classic n=64"}) {
            const Problem problem = problemOf(description);
            const Cursor cursor(solve(problem));
            for (int width = 121; width < 500; width += 17) {
                for (const TreeNode& node :
                     layOutTree({cursor}, QSizeF(width, 400), optionsFor(problem)).nodes)
                    QVERIFY2(!node.box.isEmpty(), qPrintable(QString::number(width)));
            }
        }
    }

    void eachCallStandsAboveItsMove() {
        for (const int discs : {5, 7, 10, 64}) {
            const Problem problem = problemOf(QString("classic n=%1").arg(discs));
            Cursor cursor(solve(problem));
            cursor.seek(shareOf(cursor.recursion()->moves(), 0.7));
            const TreePicture picture = pictureOf(problem, {cursor});
            QCOMPARE(picture.isWhole(), discs <= 7);
            QVERIFY(picture.beads.size() >= 31);
            QCOMPARE(std::ssize(placesIn(picture)), picture.beads.size());
            for (const auto& [path, box] : placesIn(picture)) {
                // The largest of k discs goes at move 2^(k - 1) of its call.
                QVERIFY(cursor.goTo(path));
                const int largest = cursor.stack().back().node->call.last;
                const int move = (cursor.movesMade() - picture.movesBefore).clamped(0, 999) +
                                 (1 << (largest - 1));
                QCOMPARE(box.center().x(), picture.xOfMove(move));
                QCOMPARE(picture.beads.at(move - 1), largest);
            }
        }
    }

    void aLargeTreeSaysHowLargeItIs() {
        for (const int discs : {12, 64}) {
            const Problem problem = problemOf(QString("classic n=%1").arg(discs));
            const TreePicture picture = pictureOf(problem, {Cursor(solve(problem))});
            QVERIFY(picture.nodes[0].detail.startsWith(QString("%1 discs, ").arg(discs)));
            QCOMPARE(picture.nodes[1].label,
                     QString("%1 more levels").arg(discs - 1 - picture.nodes[2].largest));
        }
    }

    void nothingMovesUntilTheReplayLeavesItsSubtree_data() {
        addProblemRows(
            {"classic n=5", "classic n=8", "rings n=8", "double-ordered n=6", "multi-peg n=18"});
    }
    void nothingMovesUntilTheReplayLeavesItsSubtree() {
        QFETCH(QString, description);
        const Problem problem = problemOf(description);
        Cursor cursor(solve(problem));
        TreePicture before = pictureOf(problem, {cursor});
        while (cursor.stepLine()) {
            TreePicture now = pictureOf(problem, {cursor});
            QVERIFY(now.subtree == before.subtree ? placesIn(now) == placesIn(before)
                                                  : before.subtree < now.subtree);
            before = std::move(now);
        }
    }

    void closerSpacingShowsMoreOfTheTree() {
        const Problem problem = problemOf("classic n=8");
        TreeOptions options = optionsFor(problem);
        options.spacing = 0.5;
        QCOMPARE(layOutTree({Cursor(solve(problem))}, kPanes[0].area, options).nodes.size(), 255U);
    }

    void statesFollowACallFromItsLineToItsReturn() {
        const Problem problem = problemOf("classic n=2");
        Cursor cursor(solve(problem));
        QString seen;
        do {
            for (const TreeNode& node : pictureOf(problem, {cursor}).nodes)
                seen += QString("DRWCN.")[static_cast<int>(node.state)];
            seen += u' ';
        } while (cursor.stepLine());
        QCOMPARE(seen, "C.. C.. CN. WC. WC. CD. CD. CDN WDC WDC CDD DDD ");
    }

    void aCallWithoutMovesIsSeenOnlyWhileItRuns() {
        const Problem problem = problemOf("rings n=4");
        Cursor cursor(solve(problem));
        const std::size_t calls = pictureOf(problem, {cursor}).nodes.size();
        QStringList labels;
        while (cursor.stepLine() && !cursor.atEnd()) {
            const bool quiet = cursor.stack().back().node->moves == 0;
            const TreePicture picture = pictureOf(problem, {cursor});
            QCOMPARE(picture.nodes.size(), calls + (quiet ? 1 : 0));
            labels << picture.nodes.back().label;
        }
        QVERIFY(labels.contains("n = 0") && labels.contains("n = −1"));
    }

    void aGrowingTreeKeepsItsPlacesAndItsSecrets() {
        const Problem problem = problemOf("classic n=3");
        Cursor cursor(solve(problem));
        cursor.seek(2);
        cursor.stepLine();
        const TreePicture grown = pictureOf(problem, {.cursor = cursor, .grows = true});
        QVERIFY(placesIn(grown) == placesIn(pictureOf(problem, {cursor})));
        QCOMPARE(std::ranges::count(grown.nodes, true, &TreeNode::hidden), 3);
        QCOMPARE(grown.nodes[3].label, "?");
        QCOMPARE(grown.beads, QList<int>({1, 2, 0, 0, 0, 0, 0}));
    }

    void onlyCallsThatKeepTheirPromiseAreTicked() {
        const Problem problem = problemOf("classic n=3");
        const auto run =
            hanoi::program::runBlanks({.move = {PegRole::Source, PegRole::Spare}}, problem);
        const Path culprit = run.pathOf(run.culprit->call);
        Cursor cursor(run.stop->recursion());
        const auto pictured = [&] { return pictureOf(problem, {cursor, {}, culprit}); };
        QVERIFY(!nodeAt(pictured(), culprit).wrong);
        cursor.goTo(culprit);
        QVERIFY(nodeAt(pictured(), culprit).wrong);
        while (cursor.stepOut()) {}
        const TreePicture end = pictured();
        for (const TreeNode& node : end.nodes)
            QCOMPARE(node.state, node.largest == 1 ? State::Done : State::Returned);
        QCOMPARE(std::ranges::count(end.nodes, true, &TreeNode::wrong), 1);
    }

    void aStudentsCallsWithoutMovesHaveTheirPlaces() {
        const Problem problem = problemOf("classic n=3");
        for (const MoveOrder order : {MoveOrder::Before, MoveOrder::Between, MoveOrder::After}) {
            Program program;
            program.base = BaseCase::Zero;
            program.order = order;
            const TreeMoment moment{*hanoi::program::runBlanks(program, problem).stop};
            const TreePicture picture = pictureOf(problem, moment);
            QCOMPARE(picture.nodes.size(), 15U);
            QCOMPARE(faultIn(picture, moment, kPanes[0].area, optionsFor(problem)), QString());
        }
    }

    void theFirstRowOfGoldIsItsSevenPhases() {
        const Problem problem = problemOf("double-ordered n=4");
        TreeOptions options = optionsFor(problem);
        options.openRows = 1;
        const TreePicture picture = layOutTree({Cursor(solve(problem))}, kPanes[0].area, options);
        QCOMPARE(std::ranges::count(picture.nodes, TreeFace::Kind::Folded, &TreeNode::kind), 4);
        QCOMPARE(std::ranges::count(picture.nodes, TreeFace::Kind::Move, &TreeNode::kind), 3);
    }
};

HANOI_SUITE(TreeLayoutTest, QGuiApplication)
#include "tst_tree_layout.moc"
