#include "models/desk/tree_sprite.h"
#include "models/modes/build/build_mode.h"
#include "support/agreement.h"
#include "support/suite.h"
#include "support/window_driver.h"

#include "support/sample_problems.h"

#include <QSignalSpy>

using namespace hanoi;

namespace {

const TreePicture& pictureIn(WindowDriver& driver) {
    driver.settle();
    return driver.desk().tree()->picture();
}

int dotsIn(WindowDriver& driver) {
    return static_cast<int>(
        std::ranges::count(pictureIn(driver).nodes, TreeFace::Form::Dot, &TreeNode::form));
}

QList<TreeSprite*> spritesIn(WindowDriver& driver) {
    QList<TreeSprite*> sprites;
    for (QQuickItem* item : visibleItems(driver.item("treeView"))) {
        if (auto* sprite = qobject_cast<TreeSprite*>(item))
            sprites.append(sprite);
    }
    return sprites;
}

// The point of the timeline that lies beneath a node.
QPoint beneath(WindowDriver& driver, const QString& node, const QString& timeline = "timeline") {
    return {driver.pointIn(node).x(), driver.pointIn(timeline).y()};
}

const TreeModel& runInBuild(WindowDriver& driver, const Program& program, int discs = 3) {
    driver.enter("build");
    BuildMode& build = driver.mode<BuildMode>("build");
    build.open({.draft = Draft(program), .discs = discs});
    driver.click("runToEnd");
    return *build.desk()->tree();
}

} // namespace

class WatchTreeTest : public QObject {
    Q_OBJECT

private slots:
    void smallTreesAreWholeBesideEveryOtherPane() {
        WindowDriver driver({1920, 1080});
        driver.present();
        for (const char* language : {"en", "zh", "both"}) {
            driver.prefer("language", language);
            for (const auto& [description, calls] : {std::pair("double-ordered n=3", 13),
                                                     {"rings n=6", 42},
                                                     {"classic n=7", 127},
                                                     {"classic n=5", 31}}) {
                driver.session().setProblem(problemOf(description));
                QCOMPARE(spritesIn(driver).size(), calls);
                QVERIFY(pictureIn(driver).isWhole());
                QCOMPARE(pictureIn(driver).size, driver.item("treeView")->size());
                for (const TreeNode& node : pictureIn(driver).nodes)
                    QVERIFY(node.textSize >= 20 &&
                            (node.row > 1 || node.call->moves < 9 || !node.label.isEmpty()));
            }
            QCOMPARE(dotsIn(driver), 0);
        }
    }

    void sixDiscsAreLabelledOnTheWholeStage() {
        WindowDriver driver({1920, 1080});
        driver.present();
        driver.session().setProblem(problemOf("classic n=6"));
        QVERIFY(dotsIn(driver) > 0);
        driver.click(driver.pointIn("zoomIn", 1.5));
        QCOMPARE(spritesIn(driver).size(), 63);
        QCOMPARE(dotsIn(driver), 0);
        driver.photograph("tree-six-on-the-whole-stage");
    }

    void aTapOnANodeGoesToItsCall() {
        WindowDriver driver({1920, 1080});
        driver.session().setProblem(problemOf("classic n=4"));
        driver.click("node8");
        QCOMPARE(driver.item("node8")->property("spoken"),
                 "move discs 1–3 from B to C, 7 moves, running now");
        QCOMPARE(driver.text("counter"), "Move 8 of 15");
        QVERIFY(driver.item("disc3")->property("marked").toBool());
        QVERIFY(!driver.item("disc4")->property("marked").toBool());
    }

    void aWaitingCallThatIsLookedAtIsTheCurrentOne() {
        WindowDriver driver({1920, 1080});
        driver.prefer("reducedMotion", true);
        driver.session().setProblem(problemOf("classic n=64"));
        driver.key(Qt::Key_M);
        driver.session().replay().lookAt(20);
        const TreeModel& tree = *driver.desk().tree();
        QCOMPARE(tree.nodeAt(tree.focusRow())->detail, "44 discs");
        QCOMPARE(disagreement(driver), QString());
        driver.photograph("tree-looked-at");
    }

    void aDragAlongTheTimelinePlaysTheCallAboveIt() {
        WindowDriver driver({1920, 1080});
        driver.session().setProblem(problemOf("classic n=5"));
        for (const char* node : {"node17", "node0", "node5"}) {
            driver.touch(driver.pointIn("timeline", 0.9), beneath(driver, node));
            QVERIFY2(driver.item(node)->property("current").toBool(), node);
        }
    }

    void aSubtreeHasItsOwnMovesAndTheWholeRunBeneathIt() {
        WindowDriver driver({1920, 1080});
        driver.prefer("reducedMotion", true);
        driver.session().setProblem(problemOf("classic n=64"));
        driver.click(driver.pointIn("timeline", 0.7));
        QVERIFY(qAbs(driver.desk().transport()->fraction() - 0.7) < 0.02);
        const Path subtree = pictureIn(driver).subtree;
        driver.click(beneath(driver, "node9", "partTimeline"));
        QVERIFY(driver.item("node9")->property("current").toBool());
        for (const double end : {0.0, 1.0}) {
            driver.drag(driver.pointIn("partTimeline"), driver.pointIn("partTimeline", end));
            QCOMPARE(pictureIn(driver).subtree, subtree);
        }
    }

    void aStepPaintsOnlyTheNodesThatItChanges() {
        WindowDriver driver({1920, 1080});
        driver.session().setProblem(problemOf("classic n=7"));
        driver.session().replay().seek(41);
        const auto paintings = [&] {
            int sum = 0;
            for (const TreeSprite* sprite : spritesIn(driver))
                sum += sprite->paintings();
            return sum;
        };
        const int before = paintings();
        driver.key(Qt::Key_M);
        QCOMPARE(paintings() - before, 2);
    }

    void aNewSubtreeUnfoldsUnlessMotionIsReduced() {
        for (const bool reduced : {false, true}) {
            WindowDriver driver({1920, 1080});
            driver.session().setProblem(problemOf("classic n=10"));
            driver.prefer("reducedMotion", reduced);
            const TreeModel& tree = *driver.desk().tree();
            const QList<TreeSprite*> sprites = spritesIn(driver);
            driver.session().replay().seek(700);
            QCOMPARE(tree.motion().isRunning(), !reduced);
            QCOMPARE(sprites[20]->opacity(), reduced ? 1 : 0);
            QTRY_VERIFY(!tree.motion().isRunning());
            QCOMPARE(spritesIn(driver).size(), std::ssize(tree.picture().nodes));
            QCOMPARE(sprites[20]->opacity(), 1);
            QVERIFY(QRectF(sprites[20]->position(), sprites[20]->size())
                        .contains(tree.nodeAt(20)->box));
        }
    }

    void zoomedInItFollowsWithItsMovesBeneathIt() {
        WindowDriver driver;
        driver.prefer("reducedMotion", true);
        driver.session().setProblem(problemOf("classic n=4"));
        driver.click("zoomIn");
        driver.click("zoomIn");
        driver.session().replay().seek(15);
        const QQuickItem* view = driver.item("treeView");
        QTRY_VERIFY(view->property("contentX").toReal() > view->width() / 2);
        QTRY_VERIFY(view->property("contentY").toReal() > view->height() / 4);
        driver.photograph("tree-zoomed-in");
        driver.click(beneath(driver, "node13"));
        QCOMPARE(driver.text("counter"), "Move 13 of 15");
    }

    void zoomedInItsDotsBecomeLabels() {
        WindowDriver driver({1920, 1080});
        driver.session().setProblem(problemOf("classic n=6"));
        QCOMPARE(dotsIn(driver), 32);
        driver.click("zoomIn");
        QCOMPARE(dotsIn(driver), 0);
        QCOMPARE(pictureIn(driver).nodes.size(), 63U);
    }

    void zoomedOutItShowsMore() {
        WindowDriver driver({1920, 1080});
        driver.prefer("reducedMotion", true);
        driver.session().setProblem(problemOf("classic n=8"));
        QVERIFY(!pictureIn(driver).isWhole());
        driver.click("zoomOut");
        QCOMPARE(spritesIn(driver).size(), 255);
        driver.photograph("tree-zoomed-out");
    }

    void itCanGrowAsItsCallsAreMade() {
        WindowDriver driver({1920, 1080});
        driver.prefer("reducedMotion", true);
        driver.session().setProblem(problemOf("classic n=4"));
        const QPoint last = driver.pointIn("node14");
        driver.click("growTree");
        QCOMPARE(spritesIn(driver).size(), 1);
        driver.click(last);
        QCOMPARE(driver.text("counter"), "Move 0 of 15");
        driver.key(Qt::Key_I);
        QCOMPARE(spritesIn(driver).size(), 2);
        driver.session().replay().seek(6);
        driver.session().replay().step(Stride::Line, true);
        QCOMPARE(driver.item("node7")->property("spoken"), "about to be called");
        driver.photograph("tree-growing");
        driver.key(Qt::Key_End);
        QCOMPARE(driver.pointIn("node14"), last);
    }

    void aPlanOpensFromItsFirstRowToTheWholeWay_data() {
        addProblemRows({"classic n=4", "double-ordered n=3", "rings n=9", "classic n=20"});
    }
    void aPlanOpensFromItsFirstRowToTheWholeWay() {
        QFETCH(QString, description);
        WindowDriver driver({1920, 1080});
        driver.prefer("reducedMotion", true);
        driver.session().setProblem(problemOf(description));
        driver.click("playMode");
        driver.click("showPlan");
        QCOMPARE(spritesIn(driver).size(), 1);
        driver.click("hint");
        QCOMPARE(std::ranges::max(pictureIn(driver).nodes, {}, &TreeNode::row).row, 1);
        QVERIFY(pictureIn(driver).beads.isEmpty());
        driver.photograph("plan-hinted-" + description);
        driver.click("node1");
        QVERIFY(pictureIn(driver).beads.size() > 4);
        driver.photograph("plan-open-" + description);
        driver.click(driver.pointIn(pictureIn(driver).isWhole() ? "timeline" : "partTimeline"));
        QVERIFY(driver.session().replay().atStart());
    }

    void aStudentsFirstWrongCallIsMarked() {
        WindowDriver driver({1920, 1080});
        driver.prefer("reducedMotion", true);
        Program program;
        program.base = BaseCase::Zero;
        program.action = BaseAction::Return;
        program.second = program.first;
        const TreeModel& tree = runInBuild(driver, program);
        driver.photograph("tree-culprit");
        const auto wrong = std::ranges::find(tree.picture().nodes, true, &TreeNode::wrong) -
                           tree.picture().nodes.begin();
        QVERIFY(driver.item(QString("node%1").arg(wrong))
                    ->property("spoken")
                    .toString()
                    .contains("the first call that went wrong"));
        QCOMPARE(spritesIn(driver).size(), 15);
    }

    void aStudentsLargeTreeHasTheRightMovesUnderItsSubtree() {
        WindowDriver driver({1920, 1080});
        driver.prefer("reducedMotion", true);
        Program program;
        program.base = BaseCase::Zero;
        program.action = BaseAction::Return;
        const TreeModel& tree = runInBuild(driver, program, 9);
        driver.photograph("tree-large-program");
        QVERIFY(!tree.picture().isWhole() && tree.picture().beads.size() >= 7);
        QCOMPARE(tree.picture().movesBefore + tree.picture().beads.size(), Count(511));
        QCOMPARE(driver.item("partTimeline")->property("fraction"), 1.0);
    }

    void anEndlessRecursionIsSeenGrowing() {
        WindowDriver driver({1920, 1080});
        driver.prefer("reducedMotion", true);
        Program program;
        program.base = BaseCase::None;
        const TreeModel& tree = runInBuild(driver, program);
        QCOMPARE(tree.extent(), tree.area());
        QVERIFY(spritesIn(driver).size() >= 10);
        driver.photograph("tree-endless");
        driver.key(Qt::Key_Home);
        driver.key(Qt::Key_I);
        QCOMPARE(spritesIn(driver).size(), 2);
    }

    void aSpriteWithoutARowTakesNoPartInAMotion() {
        TreeNode root;
        root.box = {0, 0, 10, 10};
        TreeNode moved = root;
        moved.box.translate(50, 0);
        TreeMotion motion;
        motion.begin({root}, {moved});
        QCOMPARE(motion.poseOf(0).offset, QPointF(-50, 0));
        QCOMPARE(motion.poseOf(-1).offset, QPointF());
        QCOMPARE(motion.poseOf(-1).opacity, 1.0);
    }
};

HANOI_SUITE(WatchTreeTest, QGuiApplication)
#include "tst_watch_tree.moc"
