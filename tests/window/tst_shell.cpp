#include "support/sample_problems.h"
#include "support/signal_audit.h"
#include "support/suite.h"
#include "support/window_driver.h"

#include <QClipboard>
#include <QFileInfo>
#include <QTemporaryDir>

using namespace hanoi;

class ShellTest : public QObject {
    Q_OBJECT

private slots:
    void aDialogKeepsItsIconsHoweverOftenItOpens() {
        WindowDriver driver;
        QImage first;
        for (int round = 0; round < 60; ++round) {
            driver.click("more");
            const QImage picture = driver.window()->grabWindow();
            first = round == 0 ? picture : first;
            QVERIFY(picture == first);
            driver.key(Qt::Key_Escape);
        }
    }

    // Qt lets an input method take the keys only while the focused item asks for it.
    void anInputMethodTakesNoLetterKeyOutsideATextField() {
        WindowDriver driver;
        const auto takesKeys = [&] {
            QInputMethodQueryEvent query(Qt::ImEnabled);
            QCoreApplication::sendEvent(driver.window()->focusObject(), &query);
            return query.value(Qt::ImEnabled).toBool();
        };
        for (const char* mode : {"lessons", "watch", "compare", "duel", "build", "play"}) {
            driver.enter(mode);
            QVERIFY2(!takesKeys(), mode);
        }
        driver.click("size");
        QVERIFY(takesKeys());
        driver.key(Qt::Key_Escape);
        QVERIFY(!takesKeys());
        driver.type("ac");
        QCOMPARE(driver.session().game().movesMade(), 1);
    }

    void switchesLanguageLiveWithTheStateKept() {
        WindowDriver driver;
        driver.key(Qt::Key_Right);
        driver.click("chinese");
        QCOMPARE(driver.text("counter"), "第 1 步，共 7 步");
        QCOMPARE(driver.text("goOn"), "下一步");
        driver.key(Qt::Key_L, Qt::ControlModifier);
        QCOMPARE(
            driver.text("narration"),
            "没有别的圆盘挡着，直接把 1 号盘从 A 移到 C。这就是终止条件。\nNothing is in the way, so just move disc 1 from A to C. This is the base case.");
        QCOMPARE(driver.window()->title(), "汉诺塔实验室 Hanoi Lab");
        driver.click("more");
        driver.click("circledPegs");
        driver.key(Qt::Key_Escape);
        QVERIFY(driver.text("narration").contains("from ① to ③"));
    }

    void aRemoteRunsAPresentation() {
        WindowDriver driver;
        driver.key(Qt::Key_F5);
        QCOMPARE(driver.window()->visibility(), QWindow::FullScreen);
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

    void theEditorMakesOnlyLegalPositions() {
        WindowDriver driver;
        driver.click("menu");
        driver.click("edit");
        // The bottom disc, from under the others.
        const auto onStart = [&](qreal across) {
            return driver.pointIn("editorStart", across, 0.8);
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

        driver.click("primaryExport");
        QVERIFY(QFile::copy(folder.filePath("练习.pdf"), folder.filePath("小学-answers.pdf")));
        saveAs("小学");
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("exportOutcome").endsWith("小学-answers (2).pdf"),
                                 60'000);
        QVERIFY(QFileInfo(folder.filePath("小学-answers (2).pdf")).size() > 1000);
        driver.photograph("primary-sheet");
        driver.session().setProblem(problemOf("adjacent"));
        QVERIFY(!driver.find("primaryExport") && driver.find("cutoutsExport"));

        driver.session().setProblem(problemOf("classic n=20"));
        driver.click("stepsExport");
        driver.click("export");
        QVERIFY(driver.text("exportOutcome").contains("200"));
    }

    void whatIsNotShownDoesNoWork() {
        WindowDriver driver;
        QList<ViewModel*> unseen;
        for (const ModeKind& kind : declaredModes()) {
            driver.session().setProblem(problemOf(kind.id == "guide" ? "rings" : "multi-peg"));
            driver.enter(kind.id);
            if (kind.id != "watch")
                unseen += modelsUnder(*driver.workspace().modes()->current());
        }
        driver.enter("watch");
        unseen.removeAll(driver.workspace().setup());
        unseen << driver.desk().tree() << driver.desk().code() << driver.desk().gray();
        driver.prefer("showTree", false);
        driver.prefer("showCode", false);
        QStringList worked;
        for (const ViewModel* model : unseen)
            connect(model, &ViewModel::updated, driver.window(),
                    [&, model] { worked.append(model->metaObject()->className()); });
        driver.session().setProblem(problemOf("classic n=4"));
        driver.click("goOn");
        driver.prefer("language", "zh");
        QCOMPARE(worked, QStringList());
        driver.prefer("showCode", true);
        QCOMPARE(worked, QStringList{"hanoi::CodeModel"});
    }

    void theKeySheetListsTheOpenModesKeys() {
        WindowDriver driver;
        const auto sheetSays = [&](const QString& text) {
            driver.key(Qt::Key_F1);
            const bool says = std::ranges::any_of(driver.frontItems(), [&](QQuickItem* item) {
                return item->property("text").toString() == text;
            });
            driver.key(Qt::Key_Escape);
            return says;
        };
        QVERIFY(sheetSays("Step into a call") && sheetSays("Ctrl+R") && !sheetSays("Hint"));
        driver.click("playMode");
        QVERIFY(sheetSays("Hint") && !sheetSays("Step into a call"));
        driver.prefer("showHints", false);
        QVERIFY(!sheetSays("Hint") && !driver.find("hint"));
        driver.type("?");
        QCOMPARE(driver.session().game().hintsUsed(), 0);
    }

    void aMissingItemFailsOnlyItsOwnTest() {
        WindowDriver driver;
        QEXPECT_FAIL("", "There is no such button.", Continue);
        driver.click(driver.pointIn("noSuchButton"));
        QCOMPARE(driver.text("counter"), "Move 0 of 7");
    }
};

HANOI_SUITE(ShellTest, QGuiApplication)
#include "tst_shell.moc"
