#include "models/modes/duel/duel_mode.h"
#include "support/sample_problems.h"
#include "support/screen_rows.h"
#include "support/suite.h"
#include "support/window_driver.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace hanoi;

namespace {

// Two discs, by each side's keys: in the fewest moves, and in one more.
const QString kLeftIn3 = "qwqewe";
const QString kLeftIn4 = "qeewqewe";
const QString kRightIn3 = "yuyiui";
const QString kRightIn4 = "yiiuyiui";

// The race, with a clock that moves only when it is told to.
class Classroom : public WindowDriver {
public:
    explicit Classroom(QSize size = {1024, 768}) : WindowDriver(size) {
        session().setProblem(towerProblem(2, 0, 2));
        enter("duel");
        duel().referee().setClock([now = now_] { return *now; });
    }

    DuelMode& duel() { return mode<DuelMode>("duel"); }
    void pass(qint64 milliseconds) {
        *now_ += milliseconds;
        duel().referee().tick();
    }
    void start() {
        click("startRace");
        pass(3000);
    }
    QString said() { return text("announcement"); }
    QJsonObject kept() { return workspace().recentWork().inHand().at(0).content; }

private:
    std::shared_ptr<qint64> now_ = std::make_shared<qint64>(0);
};

} // namespace

class DuelModeTest : public QObject {
    Q_OBJECT

private slots:
    void theBoardsWaitForTheCountdown() {
        Classroom room;
        room.type("qw");
        QVERIFY(!room.find("compareDuel"));
        room.key(Qt::Key_Space);
        QCOMPARE(room.workspace().recentWork().entries().size(), 1U);
        for (const char* number : {"3", "2", "1"}) {
            QCOMPARE(room.text("countdown"), number);
            room.type("qw");
            room.touch(room.pointIn("duelBoard1", 0.17, 0.9), room.pointIn("duelBoard1", 0.8, 0.9));
            QCOMPARE(room.duel().counters(), QStringList({"0 moves", "0 moves"}));
            room.pass(1000);
        }
        room.type("qwyi");
        QVERIFY(!room.find("countdown") && !room.find("compareDuel"));
        QCOMPARE(room.duel().counters(), QStringList({"1 move", "1 move"}));
        room.pass(61'500);
        room.enter("watch");
        room.pass(30'000);
        room.enter("duel");
        QCOMPARE(room.text("sideTime0"), "1:01");
    }

    void movesDecideAndThenTime_data() {
        QTest::addColumn<QString>("first");
        QTest::addColumn<int>("gap");
        QTest::addColumn<bool>("settledEarly");
        QTest::addColumn<QString>("second");
        QTest::addColumn<QString>("said");
        QTest::addColumn<QStringList>("honours");
        QTest::newRow("the first loses on moves")
            << kLeftIn4 << 900 << false << kRightIn3 << "Tiger wins, with 3 moves against 4!"
            << QStringList{"", "Winner!"};
        QTest::newRow("equal moves")
            << kRightIn4 << 100 << false << kLeftIn4 << "Tiger wins on time! Both took 4 moves."
            << QStringList{"", "Winner!"};
        QTest::newRow("first and fewest")
            << kLeftIn3 << 900 << true << kRightIn3 << "Panda wins on time! Both took 3 moves."
            << QStringList{"Winner!", ""};
        QTest::newRow("the same tenth")
            << kLeftIn3 << 40 << false << kRightIn3 << "A tie: both took 3 moves, in the same time."
            << QStringList{"A tie", "A tie"};
    }
    void movesDecideAndThenTime() {
        QFETCH(QString, first);
        QFETCH(int, gap);
        QFETCH(QString, second);
        Classroom room;
        room.start();
        room.pass(5200);
        room.type(first);
        room.pass(gap);
        QTEST(room.duel().isSettled(), "settledEarly");
        room.type(second + "zm");
        room.pass(9000);
        QTEST(room.said(), "said");
        QTEST(room.duel().honours(), "honours");
        QVERIFY(room.duel().times().contains("0:05.2"));
        int side = 0;
        for (const QQuickItem* item : room.frontItems()) {
            if (item->objectName() == "celebration")
                QCOMPARE(item->property("active").toBool(),
                         !room.duel().honours()[side++].isEmpty());
        }
        QCOMPARE(side, 2);
    }

    void withoutTheClockMovesAloneDecide() {
        Classroom room;
        room.type(kLeftIn3);
        room.pass(2000);
        room.type(kRightIn3);
        QCOMPARE(room.said(), "A tie: both take 3 moves.");
    }

    void theTeacherEndsARaceAndCanLetItGoOn() {
        Classroom room;
        room.start();
        room.click("endRace");
        QCOMPARE(room.said(), "Neither finished, so this race has no winner.");
        QVERIFY(!room.find("compareDuel"));
        room.type("qw");
        room.pass(7000);
        room.click("resumeRace");
        room.type(kLeftIn4 + "yu");
        room.pass(2000);
        room.click("endRace");
        QCOMPARE(room.said(), "Panda wins with 4 moves! Tiger did not finish.");
        QCOMPARE(room.duel().times(), QStringList({"0:00.0", "0:02"}));
        room.click("compareDuel");
        QVERIFY(room.duel().plot()->curves()->rowCount() >= 2);
    }

    void theNextPairLeavesTheRaceWholeInRecentWork() {
        Classroom room;
        for (const char* button : {"name0", "pupil17", "name1", "playerName"})
            room.click(button);
        room.type("<b>Qi %1");
        room.key(Qt::Key_Return);
        room.start();
        room.pass(4300);
        room.type(kRightIn4 + "qw");
        room.pass(1000);
        room.click("endRace");
        const QString said = room.said();
        QCOMPARE(said, "<b>Qi %1 wins with 4 moves! No. 17 did not finish.");
        const QJsonObject kept = room.kept();

        room.click("nextPair");
        QCOMPARE(room.duel().players()->names(), QStringList({"Panda", "Tiger"}));
        QCOMPARE(room.duel().counters(), QStringList({"0 moves", "0 moves"}));
        QVERIFY(room.item("startRace")->property("highlighted").toBool());
        room.click("recent");
        room.click("work0");
        QCOMPARE(room.said(), said);
        QCOMPARE(room.duel().times(), QStringList({"0:05", "0:04.3"}));
        QCOMPARE(room.kept(), kept);

        QJsonObject damaged = kept;
        damaged["times"] = QJsonArray{-1, "soon"};
        QVERIFY(!room.duel().takeUp(damaged).isEmpty());
        QCOMPARE(room.kept(), kept);
        room.click("raceAgain");
        QCOMPARE(room.text("countdown"), "3");
        QCOMPARE(room.text("sideName0"), "No. 17");
    }

    void workOfVersionOneOpensWhole() {
        QFile file(HANOI_TESTS "/work/version-1/duel.json");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QJsonObject content = QJsonDocument::fromJson(file.readAll())["content"].toObject();
        Classroom room;
        room.start();
        QVERIFY(room.duel().takeUp(content).isEmpty());
        QCOMPARE(room.kept(), content);
        room.type("r");
        QCOMPARE(room.duel().counters(), QStringList({"3 moves", "1 move"}));
    }

    void everyMomentCanBeRead_data() { addScreenRows(); }
    void everyMomentCanBeRead() {
        QFETCH(QSize, size);
        QFETCH(QString, language);
        Classroom room(size);
        room.prefer("language", language);
        room.prefer("reducedMotion", true);
        const bool presenting = size.width() == 1920;
        if (presenting)
            room.present();
        QStringList faults;
        const auto read = [&](const QString& name) {
            room.workspace().notices()->dismiss();
            room.photograph("race-" + name + '-' + QTest::currentDataTag());
            for (const QString& fault :
                 room.textFaults() + room.touchFaults() +
                     (presenting ? room.backRowFaults() : QStringList()) +
                     (language == "both" ? room.oneLanguageFaults() : QStringList()))
                faults.append(name + ": " + fault);
        };
        read("ready");
        room.click("name1");
        read("names");
        room.click("team4");
        room.click("startRace");
        read("countdown");
        room.pass(15'300);
        room.type(kLeftIn4 + "yu");
        read("waiting");
        room.click("endRace");
        read("ended");
        room.click("resumeRace");
        room.pass(2400);
        room.type("yiui");
        read("won");
        room.click("compareDuel");
        read("compared");
        room.session().setProblem(problemOf("rings n=9"));
        room.start();
        room.type("qy");
        read("rings");
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void tabReachesEveryButton() {
        Classroom room;
        room.prefer("reducedMotion", true);
        room.type(kLeftIn4 + kRightIn3);
        QCOMPARE(room.keyboardFaults(), QStringList());
        room.click("name0");
        QCOMPARE(room.keyboardFaults(), QStringList());
    }

    void twoPupilsPlayAtOnce() {
        WindowDriver driver;
        driver.session().setProblem(towerProblem(2, 0, 2));
        driver.enter("duel");
        const auto at = [&](int side, qreal across, qreal down) {
            return driver.pointIn(QString("duelBoard%1").arg(side), across, down);
        };
        const auto touch = [&] { return QTest::touchEvent(driver.window(), driver.touchScreen()); };
        touch().press(0, at(0, 0.17, 0.6)).press(1, at(1, 0.17, 0.6));
        touch().move(0, at(0, 0.5, 0.5)).move(1, at(1, 0.83, 0.5));
        touch().release(0, at(0, 0.5, 0.5)).release(1, at(1, 0.83, 0.5));
        for (const auto& [left, right] : {std::pair{0.17, 0.17}, std::pair{0.83, 0.5}}) {
            touch().press(0, at(0, left, 0.92)).press(1, at(1, right, 0.92));
            touch().release(0, at(0, left, 0.92)).release(1, at(1, right, 0.92));
        }
        driver.type("we");
        driver.photograph("duel-play");
        driver.click("compareDuel");
        auto& duel = driver.mode<DuelMode>("duel");
        QCOMPARE(duel.summaries(),
                 QStringList({"Solved in 3 moves, the fewest possible!",
                              "Not finished after 2 moves. First detour: move 1."}));
        driver.key(Qt::Key_Left);
        driver.key(Qt::Key_Left);
        Desk* const left = duel.left();
        QCOMPARE(left->play()->movesMade(), 1);
        driver.photograph("duel-compare");
        HANOI_VERIFY_TEXT(driver);
        driver.click("compareDuel");
        QCOMPARE(left->play()->movesMade(), 3);
        driver.session().setProblem(
            Problem::between({findPuzzle("rings"), 5, 2}, kRingOn, kRingOff));
        driver.workspace().notices()->dismiss();
        driver.type("qy");
        QCOMPARE(left->play()->movesMade(), 1);
        driver.prefer("language", "both");
        driver.window()->resize(1920, 1080);
        driver.click("compareDuel");
        driver.photograph("duel-rings");
        HANOI_VERIFY_TEXT(driver);
    }
};

HANOI_SUITE(DuelModeTest, QGuiApplication)
#include "tst_duel_mode.moc"
