#include "models/modes/duel/duel_mode.h"
#include "support/window_driver.h"

#include "core/program/run.h"

#include <QTest>

using namespace hanoi;

class DuelModeTest : public QObject {
    Q_OBJECT

private slots:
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
        driver.type("q");
        QCOMPARE(left->play()->movesMade(), 1);
        driver.prefer("language", "both");
        driver.window()->resize(1920, 1080);
        driver.click("compareDuel");
        driver.photograph("duel-rings");
        HANOI_VERIFY_TEXT(driver);
    }
};

QTEST_MAIN(DuelModeTest)
#include "tst_duel_mode.moc"
