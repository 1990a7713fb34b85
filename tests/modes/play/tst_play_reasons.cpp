#include "models/modes/play/play_mode.h"
#include "models/modes/play/review_item.h"
#include "support/agreement.h"
#include "support/suite.h"
#include "support/window_driver.h"

#include "support/sample_problems.h"

using namespace hanoi;

namespace {

const QString kWrongPeg = "acabcbacbabc";
const QString kReason =
    "Disc 4 must reach C, so discs 1–3 are needed on B. Disc 3 went to C instead.";

void beginGame(WindowDriver& driver, const QString& description) {
    driver.prefer("reducedMotion", true);
    driver.session().setProblem(problemOf(description));
    driver.enter("play");
    driver.workspace().notices()->dismiss();
    QTRY_VERIFY(!driver.session().tables().isRunning());
}

void finishGame(WindowDriver& driver) {
    for (Game& game = driver.session().game(); !game.isSolved();)
        game.play(*game.plan()->nextMove());
    driver.settle();
}

bool showsGhosts(WindowDriver& driver) {
    return driver.item("ghosts")->width() > 0;
}

} // namespace

class PlayReasonsTest : public QObject {
    Q_OBJECT

private slots:
    void aDetourIsOneStretchWithOneReason() {
        WindowDriver driver({1920, 1080});
        beginGame(driver, "classic n=4");
        driver.type(kWrongPeg);
        QCOMPARE(driver.text("narration"), kReason);
        QVERIFY(showsGhosts(driver));
        QCOMPARE(driver.desk().board()->scene().needed, (Gathering{1, 3, 1}));
        for (int move = 1; move <= 6; ++move) {
            const QQuickItem* chip = driver.item(QString("move%1").arg(move));
            QCOMPARE(chip->property("extra").toString(), move == 6 ? "+6" : "");
            QCOMPARE(chip->property("joinsRight").toBool(), move < 6);
        }
        driver.click("detour");
        QCOMPARE(driver.text("narration"),
                 "Try another move here, not A→C. Disc 2 must reach C, so disc 1 is needed on B.");
        driver.type("ab");
        QVERIFY(!showsGhosts(driver));
    }

    void aDiscThatStandsWhereItIsNeededHasNoGhost() {
        WindowDriver driver;
        beginGame(driver, "classic n=4");
        driver.type("abacba");
        QCOMPARE(driver.desk().board()->scene().needed, (Gathering{1, 2, 2}));
        const qreal onTheSecond = driver.item("ghosts")->width();
        driver.type("cb");
        QCOMPARE(driver.desk().board()->scene().needed, (Gathering{1, 2, 2}));
        QVERIFY(onTheSecond > 0 && onTheSecond < driver.item("ghosts")->width());
    }

    void theReasonCanWaitUntilAskedOrUntilTheEnd() {
        WindowDriver driver;
        beginGame(driver, "classic n=4");
        driver.click("on-asking");
        driver.type(kWrongPeg);
        QCOMPARE(driver.text("narration"), "That is allowed, but it is a detour: it adds 6 moves.");
        QVERIFY(!showsGhosts(driver));
        driver.click("why");
        QCOMPARE(driver.text("narration"), kReason);
        QVERIFY(showsGhosts(driver));

        driver.click("at-the-end");
        driver.click("move5");
        driver.click("move6");
        QVERIFY(!showsGhosts(driver) && !driver.find("why") && driver.text("narration") != kReason);
        finishGame(driver);
        QCOMPARE(driver.desk().play()->detours(), 1);
        driver.click("review");
        driver.click("nextDetour");
        QCOMPARE(driver.text("narration"), kReason);
    }

    void aReviewLaysHerMovesAlongTheTree() {
        WindowDriver driver({1920, 1080});
        beginGame(driver, "classic n=3");
        driver.type("acabcaab");
        finishGame(driver);
        driver.click("review");
        const auto* path = qobject_cast<ReviewItem*>(driver.item("reviewPath"));
        QString ticks;
        for (const TreeNode& node : path->picture().tree.nodes)
            ticks += node.state == TreeFace::State::Done ? u'✓' : u'-';
        QCOMPARE(ticks, "--✓-✓✓✓");
        QCOMPARE(path->picture().bypasses.size(), 1U);

        Review& review = *driver.mode<PlayMode>("play").review();
        driver.click(path->mapToScene(path->picture().bypasses[0].pointAfter(3)).toPoint());
        const auto shown = [&](Desk* desk) {
            return QString::fromStdString(desk->track().problem().rules->format(desk->position()));
        };
        QCOMPARE(shown(review.hers()), "3,1/2/");
        QCOMPARE(shown(review.best()), "3/2,1/");
        driver.key(Qt::Key_End);
        QCOMPARE(review.herTitle(), "Your way   8 / 8");
        QCOMPARE(review.bestTitle(), "A best way   7 / 7");
        driver.key(Qt::Key_Escape);
        QVERIFY(driver.find("summary"));
        QCOMPARE(driver.session().game().movesMade(), 8);
    }

    void sheIsShownTheWayAndTakesOver() {
        WindowDriver driver;
        beginGame(driver, "classic n=5");
        driver.prefer("speed", 16);
        driver.type("ab");
        Game& game = driver.session().game();
        const Count distance = *game.distance();
        driver.click("showFromHere");
        QTRY_VERIFY(game.movesMade() >= 3);
        QCOMPARE(driver.modeId(), "play");
        QCOMPARE(std::ssize(game.saved().moves), game.movesMade());
        QTest::mouseClick(driver.window(), Qt::LeftButton, {}, driver.pointIn("board", 0.5, 0.02));
        QVERIFY(!game.isShowing() && !game.transport().isPlaying());
        const int shown = game.movesMade() - 1;
        QCOMPARE(*game.distance() + shown, distance);
        QCOMPARE(game.hintsUsed(), shown);
        QCOMPARE(game.attempt().movesRecorded(), game.movesMade());
        driver.click("backToMine");
        QCOMPARE(game.movesMade(), 1);

        driver.prefer("speed", 60);
        driver.click("showFromHere");
        QTRY_VERIFY(game.isSolved());
        driver.click("backToMine");
        driver.click("seeRecursion");
        QCOMPARE(driver.modeId(), "watch");
    }

    void theBoardComesFirstWithItsRuleInSight() {
        for (const QSize size : {QSize(1024, 768), QSize(1920, 1080)}) {
            WindowDriver driver(size);
            for (const Puzzle& puzzle : catalogue()) {
                beginGame(driver, QString::fromUtf8(puzzle.id) + " n=3");
                const QSizeF board = driver.item("board")->parentItem()->size();
                QVERIFY(board.width() * board.height() > size.width() * size.height() / 2.0);
                QVERIFY(driver.text("rule").contains(
                    puzzleRules(*findPuzzle(puzzle.rulesFrom.back())).brief(Language::English)));
                QVERIFY(!driver.find("typeStep"));
            }
        }
    }

    void aLessonHandsOverAFreshGameWithItsPegNames() {
        WindowDriver driver;
        driver.enter("lessons");
        driver.click("lesson-rules");
        for (int press = 0;
             press < 30 && !driver.mode<Mode>("lessons").actions()->named("playThis")->isOffered();
             ++press)
            driver.key(Qt::Key_Right);
        for (int round = 0; round < 2; ++round) {
            driver.click("playThis");
            QCOMPARE(driver.session().game().attempt().movesRecorded(), 0);
            QVERIFY(driver.text("narration").contains("③"));
            driver.type("12");
            QCOMPARE(driver.session().game().movesMade(), 1);
            driver.click("wayBack");
        }
    }

    void theRingsBeginFew() {
        WindowDriver driver;
        driver.click("puzzle6");
        QCOMPARE(driver.session().problem().variant.size, 9);
        beginGame(driver, "classic");
        driver.click("puzzle6");
        QCOMPARE(driver.session().problem().variant.size, 3);
    }

    void finishingIsCelebrated() {
        WindowDriver driver;
        for (const bool still : {false, true}) {
            beginGame(driver, "classic n=1");
            driver.prefer("reducedMotion", still);
            QCOMPARE(visibleItems(driver.item("celebration")).size(), 2);
            driver.type("ac");
            QVERIFY(visibleItems(driver.item("celebration")).size() > 5);
            QCOMPARE(driver.item("celebration")->property("flying").toBool(), !still);
        }
    }

    void everyScreenCanBeRead() {
        for (const QSize size : {QSize(1024, 768), QSize(1920, 1080)}) {
            WindowDriver driver(size);
            int round = 0;
            for (const char* description :
                 {"classic n=4", "double-ordered n=2", "cyclic n=3", "rings-paired n=5",
                  "classic n=64", "multi-peg start=3/2/1/"}) {
                driver.prefer("language", std::array{"zh", "en", "both"}.at(round % 3));
                driver.prefer("explainDetours", round++ == 2 ? "on-asking" : "at-once");
                beginGame(driver, description);
                Game& game = driver.session().game();
                QRandomGenerator random(3);
                while (game.movesMade() < 12 || !game.detourInView()) {
                    const auto moves = game.whole().rules->legalMoves(game.position());
                    game.isSolved() ? game.goTo(0)
                                    : game.play(random.bounded(2) == 0 && game.movesMade() > 0
                                                    ? *game.plan()->nextMove()
                                                    : moves[random.bounded(int(moves.size()))]);
                }
                for (const char* screen : {"detour", "review"}) {
                    driver.photograph(QString("%1-%2-%3").arg(screen).arg(round).arg(size.width()));
                    HANOI_VERIFY_TEXT(driver);
                    QCOMPARE(driver.touchFaults(), QStringList());
                    QCOMPARE(disagreement(driver), QString());
                    driver.click(screen == QString("detour") ? "review" : "closeReview");
                }
            }
        }
    }
};

HANOI_SUITE(PlayReasonsTest, QGuiApplication)
#include "tst_play_reasons.moc"
