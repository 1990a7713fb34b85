#include "models/compare/comparison.h"
#include "models/setup/editor_model.h"
#include "support/agreement.h"
#include "support/window_driver.h"

#include "support/sample_problems.h"

#include <QClipboard>
#include <QFileInfo>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace hanoi;

namespace {

QString shown(WindowDriver& driver) {
    return QString::fromStdString(
        driver.session().problem().rules->format(driver.session().position()));
}

void enter(WindowDriver& driver, const QString& button, const QString& digits) {
    if (!button.isEmpty())
        driver.click(button);
    for (const QChar digit : digits)
        driver.click("key" + QString(digit));
    driver.click("keyok");
}

} // namespace

class WatchingTest : public QObject {
    Q_OBJECT

private slots:
    void everyPaneFollowsEveryKindOfStep() {
        WindowDriver driver;
        for (const char* description :
             {"classic n=3", "double-ordered n=2", "multi-peg start=3/1/2/", "rings-paired n=4"}) {
            driver.session().setProblem(problemOf(description));
            for (const char* button :
                 {"inOn", "inOn", "moveOn", "outOn", "overOn", "moveOn", "overBack", "inBack",
                  "moveBack", "outBack", "overOn", "restart"}) {
                driver.click(button);
                QCOMPARE(disagreement(driver), QString());
            }
            QVERIFY(driver.session().replay().cursor()->atStart());
        }
    }

    void steppingOverCarriesATowerAsOneBlock() {
        WindowDriver driver;
        driver.session().setProblem(problemOf("classic n=4"));
        const qreal apart = driver.item("disc3")->y() - driver.item("disc1")->y();
        const qreal resting = driver.item("disc1")->y();
        driver.click("overOn");
        QCOMPARE(shown(driver), "4/3,2,1/");
        const QQuickItem* top = driver.item("disc1");
        const QQuickItem* bottom = driver.item("disc3");
        QTRY_VERIFY(top->y() != resting);
        QVERIFY(qAbs(bottom->y() - top->y() - apart) < 0.01);
        QVERIFY(!driver.item("disc4")->property("raised").toBool());
    }

    void aTapOnANodeGoesToItsCall() {
        WindowDriver driver({1920, 1080});
        driver.session().setProblem(problemOf("classic n=4"));
        driver.click("node8");
        QCOMPARE(driver.desk().stack()->frames()->rows().front().signature, "hanoi(3, B, A, C)");
        QCOMPARE(driver.text("counter"), "Move 8 of 15");
        QVERIFY(driver.item("disc3")->property("marked").toBool());
        QVERIFY(!driver.item("disc4")->property("marked").toBool());
    }

    void theTreeZoomsAndFollows() {
        WindowDriver driver;
        driver.session().setProblem(problemOf("classic n=4"));
        driver.click("zoomIn");
        driver.click("zoomIn");
        driver.key(Qt::Key_End);
        const QQuickItem* view = driver.item("treeView");
        QTRY_VERIFY(view->property("contentX").toReal() > view->width() / 2);
        QTRY_VERIFY(view->property("contentY").toReal() > view->height() / 2);
    }

    void goesToAnyMoveByTheKeypadAndRefusesOthers() {
        WindowDriver driver;
        enter(driver, "size", "65");
        QCOMPARE(driver.text("numberNote"),
                 "The size must be a whole number from 0 to 64, not \"65\".");
        driver.click("preset64");
        enter(driver, "goTo", "18446744073709551616");
        QVERIFY(driver.text("numberNote").contains("from 0 to 18446744073709551615"));
        driver.type("18,446,744,073,709,551,615");
        driver.key(Qt::Key_Return);
        QCOMPARE(driver.text("counter"), "Move 18,446,744,073,709,551,615");
        QCOMPARE(driver.session().position(), driver.session().goal());
        driver.drag(driver.pointIn("timeline", 0.9), driver.pointIn("timeline", 0.4));
        QVERIFY(qAbs(driver.desk().watch()->fraction() - 0.4) < 0.02);
        QCOMPARE(disagreement(driver), QString());
        driver.key(Qt::Key_Home);
        QCOMPARE(driver.text("counter"), "Move 0");
    }

    void survivesInterruptedPlayback() {
        WindowDriver driver;
        driver.prefer("speed", 60);
        for (const char* button :
             {"restart", "larger", "language", "smaller", "stage", "playMode"}) {
            driver.session().setProblem(problemOf("classic n=20"));
            driver.click("playPause");
            QTRY_VERIFY(driver.session().replay().cursor()->movesMade() > 2);
            driver.click(button);
            QCOMPARE(disagreement(driver), QString());
            QCOMPARE(driver.session().replay().isPlaying(), button == QString("language"));
        }
    }

    void aDialogKeepsItsIconsHoweverOftenItOpens() {
        WindowDriver driver;
        QImage first;
        for (int round = 0; round < 60; ++round) {
            driver.click("options");
            const QImage picture = driver.window()->grabWindow();
            first = round == 0 ? picture : first;
            QVERIFY(picture == first);
            driver.key(Qt::Key_Escape);
        }
    }

    void aHeldKeyStopsAtTheEnd() {
        WindowDriver driver;
        for (int repeat = 0; repeat < 30; ++repeat)
            QTest::keyPress(driver.window(), Qt::Key_Right);
        QCOMPARE(shown(driver), "//3,2,1");
        QCOMPARE(disagreement(driver), QString());
    }

    void anIdleWindowDrawsNothing() {
        WindowDriver driver;
        driver.prefer("speed", 16);
        driver.click("moveOn");
        QSignalSpy frames(driver.window(), &QQuickWindow::afterRendering);
        const auto quiet = [&] {
            frames.clear();
            return !frames.wait(700);
        };
        QTRY_VERIFY_WITH_TIMEOUT(quiet(), 20'000);
        driver.key(Qt::Key_Right);
        QVERIFY(!quiet());
    }

    void switchesLanguageLiveWithTheStateKept() {
        WindowDriver driver;
        driver.key(Qt::Key_Right);
        driver.click("language");
        QCOMPARE(driver.text("counter"), "第 1 步，共 7 步");
        QCOMPARE(driver.text("watchMode"), "演示");
        driver.click("language");
        QCOMPARE(
            driver.text("narration"),
            "没有别的盘挡着，直接把 1 号盘从 A 移到 C。\nNothing is in the way, so just move disc 1 from A to C.");
        QCOMPARE(driver.window()->title(), "汉诺塔实验室 Hanoi Lab");
        driver.click("options");
        driver.click("circled");
        driver.key(Qt::Key_Escape);
        QVERIFY(driver.text("narration").contains("from ① to ③"));
    }

    void aHiddenPaneLeavesItsRoomToTheRest() {
        WindowDriver driver;
        const QSizeF before = driver.item("stage")->size();
        driver.click("options");
        for (const char* pane : {"showTree", "showCode", "showStack"})
            driver.click(pane);
        driver.click("closeSheet");
        QVERIFY(driver.item("stage")->width() > 2 * before.width());
        QVERIFY(driver.item("stage")->height() > 1.4 * before.height());
    }

    void aRemoteRunsAPresentation() {
        WindowDriver driver;
        driver.key(Qt::Key_F5);
        QCOMPARE(driver.window()->visibility(), QWindow::FullScreen);
        QVERIFY(!driver.find("gallery"));
        for (const Qt::Key key :
             {Qt::Key_PageDown, Qt::Key_Down, Qt::Key_Right, Qt::Key_Space, Qt::Key_PageUp})
            driver.key(key);
        QCOMPARE(driver.text("counter"), "Move 3 of 7");
        for (const Qt::Key key : {Qt::Key_B, Qt::Key_Period}) {
            driver.key(key);
            QVERIFY(driver.find("blank"));
            driver.key(Qt::Key_Right);
            QVERIFY(!driver.find("blank"));
        }
        QCOMPARE(driver.text("counter"), "Move 3 of 7");
        driver.key(Qt::Key_Escape);
        QCOMPARE(driver.window()->visibility(), QWindow::Windowed);
        QTRY_COMPARE(driver.window()->size(), QSize(1024, 768));
    }

    void racesTwoMethodsAndTriesASplit() {
        WindowDriver driver;
        driver.click("gallery");
        driver.click("puzzle3");
        driver.click("closeSheet");
        driver.click("size");
        driver.click("preset6");
        driver.prefer("speed", 60);
        driver.click("compareMode");
        driver.click("playPause");
        QTRY_COMPARE(driver.text("narration"), "Frame–Stewart wins: 17 against 21.");
        driver.click("split5");
        QTRY_COMPARE(driver.text("narration"), "Frame–Stewart wins: 17 against 27.");
        driver.click("adopt");
        QCOMPARE(driver.text("counter"), "Move 0 of 27");
    }

    void theEditorMakesOnlyLegalPositions() {
        WindowDriver driver;
        driver.click("gallery");
        driver.click("edit");
        // The bottom disc, from under the others.
        const auto onStart = [&](qreal across) {
            return driver.pointIn("editorStart", across, 0.78);
        };
        driver.drag(onStart(0.17), onStart(0.5));
        QCOMPARE(driver.text("position0"), "2,1/3/");
        driver.click("copy0");
        QCOMPARE(QGuiApplication::clipboard()->text(), "2,1/3/");
        QGuiApplication::clipboard()->setText("1,2//");
        driver.click("paste1");
        QVERIFY(driver.text("editorNote").contains("disc 2 on the smaller disc 1"));
        QVERIFY(!driver.item("apply")->isEnabled());
        QGuiApplication::clipboard()->setText(" ３／２，１／\r\n");
        driver.click("paste1");
        driver.click("apply");
        QCOMPARE(driver.text("counter"), "Move 0 of 5");
        QVERIFY(driver.find("goalPicture"));
    }

    void printsAndCopiesWhatIsShown() {
        WindowDriver driver;
        const QTemporaryDir folder;
        driver.click("files");
        driver.click("treeExport");
        driver.click("copyPicture");
        QTRY_COMPARE(driver.text("exportOutcome"), "The picture is on the clipboard.");
        QVERIFY(QGuiApplication::clipboard()->image().width() > 300);

        driver.click("worksheetExport");
        const auto saveAs = [&](const QString& name) {
            driver.click("export");
            driver.item("fileName")->setProperty("text", folder.path());
            driver.key(Qt::Key_Return);
            driver.item("fileName")->setProperty("text", name);
            driver.key(Qt::Key_Return);
        };
        saveAs("练习");
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("exportOutcome").startsWith("Saved as"), 60'000);
        QVERIFY(QFileInfo(folder.filePath("练习.pdf")).size() > 1000);
        saveAs("练习");
        QCOMPARE(driver.text("acceptFile"), "Replace it");
        QVERIFY(driver.find("entry:练习.pdf"));
        driver.photograph("replacing");
        driver.key(Qt::Key_Escape);

        driver.session().setProblem(problemOf("classic n=20"));
        driver.click("stepsExport");
        driver.click("export");
        QVERIFY(driver.text("exportOutcome").contains("200"));
    }

    void theGrayPaneGoesToAnyStep() {
        WindowDriver driver;
        driver.session().setProblem(problemOf("rings-paired n=9"));
        enter(driver, "typeStep", "8");
        QCOMPARE(shown(driver), "001100000");
        const auto& forms = driver.desk().gray()->forms()->rows();
        QCOMPARE(forms[1].digits, "000001000");
        QCOMPARE(forms[2].digits, "000001100");
        QCOMPARE(forms[3].markFrom, 3);
        enter(driver, "typeStep", "18446744073709551615");
        QCOMPARE(shown(driver), QString(63, u'0') + '1');
    }

    void aStageCanBeJumpedToOrPractised() {
        WindowDriver driver;
        driver.session().setProblem(problemOf("rings n=9"));
        QString marks;
        for (const auto& stage : driver.desk().watch()->stages()->rows())
            marks += stage.mark;
        QCOMPARE(marks, "132547698");
        driver.click("stages");
        driver.click("jump5");
        QCOMPARE(driver.text("counter"), "Move 14 of 341");
        driver.click("counting");
        QCOMPARE(shown(driver), "001001111");
        driver.click("stages");
        driver.click("practise1");
        QCOMPARE(driver.text("counter"), "0 moves made  ·  1 to go");
    }
};

QTEST_MAIN(WatchingTest)
#include "tst_watching.moc"
