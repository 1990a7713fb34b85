#include "models/modes/guide/guide_mode.h"
#include "support/sample_problems.h"
#include "support/window_driver.h"

using namespace hanoi;

class GuideModeTest : public QObject {
    Q_OBJECT

private slots:
    void leadsSomeoneWhoIsStuck() {
        WindowDriver driver;
        driver.session().setProblem(problemOf("rings n=5"));
        driver.prefer("language", "zh");
        driver.click("guideMode");
        const Desk& desk = *driver.mode<GuideMode>("guide").desk();
        for (const int ring : {2, 3, 5})
            driver.click(driver.onRing(ring));
        driver.click("lead");
        QCOMPARE(desk.position().ringBits(), 0b01001U);
        QCOMPARE(driver.text("guideMove"), "上2");
        driver.key(Qt::Key_Space);
        QCOMPARE(driver.text("guideMove"), "下1");
        driver.key(Qt::Key_Left);
        QCOMPARE(driver.text("guideMove"), "上2");
        driver.prefer("guideSeconds", 1);
        driver.click("auto");
        QCOMPARE(driver.text("guideMove"), "上2");
        QTRY_COMPARE(driver.text("guideMove"), "下1");
        driver.click("match");
        QVERIFY(!desk.replay().isPlaying());
        driver.click("putOn");
        driver.click("lead");
        QCOMPARE(desk.track().goal().ringBits(), 0b11111U);
    }

    void itStaysWithTheToyThroughAVisitToPlay() {
        WindowDriver driver;
        driver.session().setProblem(problemOf("rings n=9"));
        driver.click("guideMode");
        const Desk& desk = *driver.mode<GuideMode>("guide").desk();
        for (const int ring : {1, 2, 3, 4, 5, 7})
            driver.click(driver.onRing(ring));
        driver.click("lead");
        Cursor toy(solve(problemOf("rings start=000001011")));
        toy.seek(40);
        for (int move = 0; move < 40; ++move)
            driver.key(Qt::Key_Space);
        const QString told = driver.text("guideMove") + driver.text("counter");
        driver.click("playMode");
        driver.type("1");
        driver.click("guideMode");
        QCOMPARE(desk.position(), toy.position());
        QCOMPARE(driver.text("guideMove") + driver.text("counter"), told);

        driver.click("larger");
        QCOMPARE(desk.position().pieceCount(), 10);
        driver.click("undoNotice");
        QCOMPARE(desk.position(), toy.position());
        QCOMPARE(driver.text("guideMove") + driver.text("counter"), told);
    }
};

QTEST_MAIN(GuideModeTest)
#include "tst_guide_mode.moc"
