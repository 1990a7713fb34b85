#include "support/suite.h"
#include "support/window_driver.h"

#include "models/modes/check/check_mode.h"
#include "support/sample_problems.h"

#include <QAccessible>
#include <QScreen>

using namespace hanoi;

namespace {

void tabTo(WindowDriver& driver, const QString& name) {
    for (int stop = 0; stop < 100 && !driver.item(name)->hasActiveFocus(); ++stop)
        driver.key(Qt::Key_Tab);
    QVERIFY2(driver.item(name)->hasActiveFocus(), qPrintable(name));
}

QString spokenFor(QQuickItem* item) {
    return QAccessible::queryAccessibleInterface(item)->text(QAccessible::Name);
}

// Shows one screen of every kind, and each dialog.
void tour(WindowDriver& driver, const std::function<void(const QString&)>& look) {
    const auto visit = [&](const QString& button) {
        driver.click(button);
        driver.workspace().notices()->dismiss();
        QTRY_COMPARE_WITH_TIMEOUT(driver.mode<CheckMode>("check").percent(), -1, 60'000);
        look(button);
    };
    const auto visitSheet = [&](const QStringList& buttons) {
        for (const QString& button : buttons)
            visit(button);
        driver.click("closeSheet");
    };
    driver.prefer("reducedMotion", true);
    visit("lessonsMode");
    visitSheet({"myLessons", "openLessonFile"});
    visit("lesson-recursion");
    visitSheet({"overview"});
    visit("editLesson");
    visitSheet({"editorAdd", "addOther"});
    visit("editorOn");
    visitSheet({"editorPages"});
    visit("editorDone");
    visit("buildMode");
    visit("findBug");
    visit("checkMode");
    visit("example0");
    visitSheet({"checkSetup"});
    driver.workspace().open(HANOI_TESTS "/saving/formats");
    QTRY_COMPARE_WITH_TIMEOUT(driver.mode<CheckMode>("check").view(), CheckMode::Class, 60'000);
    look("class");

    driver.session().setProblem(problemOf("classic n=12"));
    driver.click("watchMode");
    visit("goOn");
    for (const QStringList& buttons : QList<QStringList>{
             {"menu", "edit"}, {"size"}, {"speed"}, {"stride"}, {"files"}, {"more", "shortcuts"}})
        visitSheet(buttons);
    visit("playMode");
    visit("duelMode");
    driver.session().setProblem(problemOf("multi-peg n=20"));
    visit("compareMode");
    driver.session().setProblem(problemOf("rings-paired n=20"));
    visit("watchMode");
    visitSheet({"stages"});
    visit("playMode");
    visit("guideMode");
    visit("lead");
    driver.click("smaller");
    visitSheet({"recent"});
}

} // namespace

// CTest runs it at scale factors 1, 1.25 and 2.
class AccessibilityTest : public QObject {
    Q_OBJECT

    static qreal density() { return QGuiApplication::primaryScreen()->devicePixelRatio(); }

public:
    static void initMain() { prepareScaling(); }

private slots:
    void aProjectorShowsEverythingLargeEnough() {
        const QSize size = QSize(1920, 1080) / density();
        WindowDriver driver(size);
        // At a fraction the software renderer would leave seams.
        QCOMPARE(density(), std::round(density()));
        QCOMPARE(driver.window()->size(), size);
        QVERIFY(driver.window()->minimumHeight() <= size.height());
        QStringList faults;
        tour(driver, [&](const QString& screen) {
            driver.photograph(QString("scale-%1-%2").arg(density()).arg(screen));
            for (const QString& fault : driver.textFaults())
                faults.append(screen + ": " + fault);
            for (const QString& fault : driver.touchFaults())
                faults.append(screen + ": " + fault);
        });
        QVERIFY2(faults.isEmpty(), qPrintable('\n' + faults.mid(0, 30).join('\n')));
    }

    void tabReachesEveryButtonAndShowsWhereItIs() {
        WindowDriver driver;
        QStringList faults;
        tour(driver, [&](const QString& screen) {
            for (const QString& fault : driver.keyboardFaults() + driver.touchFaults())
                faults.append(screen + ": " + fault);
        });
        QVERIFY2(faults.isEmpty(), qPrintable('\n' + faults.mid(0, 30).join('\n')));
    }

    void theArrowsWalkTheTree() {
        WindowDriver driver({1920, 1080});
        driver.session().setProblem(problemOf("classic n=3"));
        tabTo(driver, "treeKeys");
        const QString root = spokenFor(driver.item("treeKeys"));
        QVERIFY2(root.endsWith("running now"), qPrintable(root));
        driver.key(Qt::Key_Right);
        driver.key(Qt::Key_Right);
        QVERIFY(driver.session().replay().cursor()->atStart());
        QCOMPARE(spokenFor(driver.item("treeKeys")), spokenFor(driver.item("node2")));
        driver.key(Qt::Key_Return);
        QVERIFY(spokenFor(driver.item("node2")).endsWith("running now"));
        QVERIFY(spokenFor(driver.item("node0")).endsWith("waiting"));
        driver.key(Qt::Key_Escape);
        driver.key(Qt::Key_End);
        driver.key(Qt::Key_Left);
        QCOMPARE(driver.session().replay().cursor()->movesMade(), Count(6));
    }

    void theArrowsScrollADeepStack() {
        WindowDriver driver;
        driver.session().setProblem(problemOf("classic n=30"));
        driver.click("goOn");
        tabTo(driver, "stackKeys");
        QVERIFY(!driver.item("stackList")->property("atYBeginning").toBool());
        for (int press = 0; press < 40; ++press)
            driver.key(Qt::Key_Up);
        QVERIFY(driver.item("stackList")->property("atYBeginning").toBool());
        QCOMPARE(driver.session().replay().cursor()->movesMade(), Count(1));
    }

    void aScreenReaderIsToldWhatIsOnAndWhatIsChosen() {
        QAccessible::setActive(true);
        WindowDriver driver;
        driver.click("more");
        const auto told = [&](const QString& name) {
            return QAccessible::queryAccessibleInterface(driver.item(name));
        };
        const auto toggle = [&](const QString& name) {
            told(name)->actionInterface()->doAction(QAccessibleActionInterface::toggleAction());
        };
        QCOMPARE(told("showCode")->role(), QAccessible::CheckBox);
        QCOMPARE(told("dark")->role(), QAccessible::RadioButton);
        QVERIFY(told("showCode")->state().checkable && told("dark")->state().checkable);
        QVERIFY(told("showStack")->state().checked && told("light")->state().checked &&
                !told("dark")->state().checked);

        toggle("showStack");
        toggle("dark");
        QCOMPARE(driver.workspace().preferences().theme(), "dark");
        QVERIFY(!told("showStack")->state().checked && !told("light")->state().checked &&
                told("dark")->state().checked);
        driver.click("dark");
        QVERIFY(told("dark")->state().checked);
    }

    void aScreenReaderMovesTheTimeline() {
        WindowDriver driver;
        QAccessibleInterface* timeline =
            QAccessible::queryAccessibleInterface(driver.item("timeline"));
        timeline->valueInterface()->setCurrentValue(4.0 / 7);
        QCOMPARE(driver.text("counter"), "Move 4 of 7");
        timeline->actionInterface()->doAction(QAccessibleActionInterface::increaseAction());
        QCOMPARE(driver.text("counter"), "Move 5 of 7");
        driver.key(Qt::Key_Home);
        QCOMPARE(timeline->valueInterface()->currentValue(), 0.0);
    }

    void aHiddenButtonGivesUpTheKeys() {
        WindowDriver driver;
        driver.click("playMode");
        driver.click("showPlan");
        tabTo(driver, "openTree");
        driver.key(Qt::Key_Space);
        QVERIFY(!driver.find("openTree"));
        QTRY_VERIFY(driver.window()->activeFocusItem()->isVisible());
        driver.type("ac");
        QCOMPARE(driver.session().game().movesMade(), 1);
    }
};

HANOI_SUITE(AccessibilityTest, QGuiApplication)
#include "tst_accessibility.moc"
