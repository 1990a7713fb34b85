#include "support/suite.h"
#include "support/window_driver.h"

#include "models/modes/check/check_mode.h"
#include "support/sample_problems.h"

#include <QTemporaryDir>

using namespace hanoi;

namespace {

QRectF placeOf(const QQuickItem* item) {
    return item->mapRectToScene(item->boundingRect());
}

// The titles and buttons that this item lies on.
QStringList coveredBy(WindowDriver& driver, const QQuickItem* cover) {
    QStringList covered;
    for (const QQuickItem* item : driver.frontItems()) {
        const bool isTitle =
            item->inherits("QQuickText") && item->parentItem()->property("roomForCount").isValid();
        const QRectF place = placeOf(item).adjusted(0, isTitle ? item->height() / 5 : 0, 0, 0);
        if ((isTitle || item->inherits("QQuickAbstractButton")) && !cover->isAncestorOf(item) &&
            place.intersects(placeOf(cover)))
            covered.append(item->objectName() + item->property("text").toString());
    }
    return covered;
}

} // namespace

// The room of the window: its panes, its notices, its languages, and what a finger does to them.
class StageTest : public QObject {
    Q_OBJECT

private slots:
    void aPaneTakesTheWholeStageAndGivesItBack() {
        WindowDriver driver({1920, 1080});
        driver.prefer("codeForm", "python");
        const QRectF board = placeOf(driver.item("board"));
        const int type = driver.item("codeList")->property("fontSize").toInt();
        const auto corner = [&] {
            return placeOf(driver.item("codeList")->parentItem()).topRight().toPoint() +
                   QPoint(-16, 16);
        };
        driver.click(corner());
        QVERIFY(!driver.find("board") && !driver.find("treeView") &&
                !driver.desk().tree()->isShown());
        QVERIFY(driver.item("codeList")->property("fontSize").toInt() > 1.5 * type);
        driver.click(corner());
        QCOMPARE(placeOf(driver.item("board")), board);
    }

    void theBoardKeepsItsSize_data() {
        addProblemRows({"classic n=4", "double-ordered n=2", "multi-peg n=5"});
    }
    void theBoardKeepsItsSize() {
        QFETCH(QString, description);
        WindowDriver driver;
        driver.prefer("language", "both");
        driver.session().setProblem(problemOf(description));
        QRectF board = placeOf(driver.item("board"));
        while (!driver.session().replay().isFinished()) {
            driver.key(Qt::Key_I);
            QCOMPARE(placeOf(driver.item("board")), board);
        }
        driver.enter("play");
        Game& game = driver.session().game();
        QTRY_VERIFY(game.plan());
        board = placeOf(driver.item("board"));
        while (!game.isSolved()) {
            game.play(*game.plan()->nextMove());
            QCOMPARE(placeOf(driver.item("board")), board);
        }
        driver.workspace().notices()->confirm(QString("News"), [] {});
        QCOMPARE(placeOf(driver.item("board")), board);
    }

    void noNoticeOrOfferCoversATitleOrAButton() {
        const QTemporaryDir folder;
        {
            WindowDriver earlier({1024, 768}, {folder.path(), folder.path()});
            earlier.enter("play");
            earlier.type("ac");
        }
        WindowDriver driver({1024, 768}, {folder.path(), folder.path()});
        const QString longWords = QString("A word of warning. ").repeated(12);
        for (const ModeKind& kind : declaredModes()) {
            driver.session().setProblem(problemOf(kind.id == "guide" ? "rings" : "multi-peg"));
            driver.enter(kind.id);
            QCOMPARE(coveredBy(driver, driver.item("resumeOffer")->parentItem()->parentItem()),
                     QStringList());
            for (const bool good : {true, false}) {
                Notices& notices = *driver.workspace().notices();
                good ? notices.confirm(QString("News"), [] {}) : notices.notify(longWords);
                QCOMPARE(coveredBy(driver, driver.item("notice")->parentItem()->parentItem()),
                         QStringList());
                driver.photograph("notice-" + kind.id + (good ? "-good" : "-bad"));
            }
        }
    }

    void theTimelineHasEachMoveInItsDiscsColour() {
        WindowDriver driver({1920, 1080});
        const QRectF line = placeOf(driver.item("timeline"));
        const qreal from = line.left() + driver.item("timeline")->property("leftPadding").toReal();
        const qreal length = driver.item("timeline")->property("availableWidth").toReal();
        const QImage picture = driver.window()->grabWindow();
        int move = 0;
        for (const int disc : {1, 2, 1, 3, 1, 2, 1})
            QCOMPARE(
                picture.pixelColor(qRound(from + length * ++move / 7), qRound(line.center().y())),
                discColour(disc));
    }

    void theClassicProgramNeverScrolls() {
        for (const QSize size :
             {QSize(1024, 768), QSize(1366, 768), QSize(1920, 1080), QSize(3840, 2160)}) {
            WindowDriver driver(size);
            for (const char* language : {"en", "zh", "both"}) {
                for (const char* form : {"words", "cpp", "python"}) {
                    driver.prefer("language", language);
                    driver.prefer("codeForm", form);
                    const QQuickItem* list = driver.item("codeList");
                    QVERIFY2(list->property("contentHeight").toReal() <= list->height(),
                             qPrintable(QString("%1 %2 %3").arg(size.width()).arg(language, form)));
                }
            }
        }
    }

    // Type of over 64 pixels takes another way through Qt on a very large screen, where CTest also
    // runs this.
    void largeTypeIsDrawn() {
        WindowDriver driver({3840, 2160});
        const QImage count =
            driver.window()->grabWindow().copy(placeOf(driver.item("counter")).toRect());
        int inked = 0;
        for (int x = 0; x < count.width(); ++x)
            inked +=
                count.pixelColor(x, count.height() / 2) == paletteOf(Scheme::Light).accent ? 1 : 0;
        QVERIFY(inked > count.width() / 10);
    }

    void theLitLinesArrowStaysInItsPane() {
        WindowDriver driver({1920, 1080});
        driver.prefer("codeForm", "cpp");
        driver.prefer("reducedMotion", true);
        driver.session().setProblem(problemOf("adjacent n=3"));
        driver.session().replay().seek(9);
        QQuickItem* list = driver.item("codeList");
        const QRect pane = placeOf(list).toRect();
        const QRegion outside =
            QRegion(driver.window()->contentItem()->boundingRect().toRect()) - pane;
        const auto seen = [&] {
            driver.settle();
            const QImage picture = driver.window()->grabWindow();
            QList<QImage> parts;
            for (const QRect& part : outside)
                parts.append(picture.copy(part));
            return parts;
        };
        const QList<QImage> before = seen();
        QVERIFY(list->property("contentHeight").toReal() > 1.5 * list->height());
        for (int top = 0; top < list->property("contentHeight").toInt() - list->height();
             top += 20) {
            list->setProperty("contentY", top);
            QVERIFY(seen() == before);
        }
    }

    void theUserPicksTheLanguageThatLeads() {
        WindowDriver driver;
        driver.click("englishFirst");
        QCOMPARE(driver.text("counter"), "Move 0 of 7\u2002第 0 步，共 7 步");
        QCOMPARE(driver.text("goOn"), "Next\u2002下一步");
        QCOMPARE(driver.text("stride"), "By move\u2002逐步");
        QVERIFY(driver.text("secondLanguage").startsWith("把 n 个圆盘"));
        QCOMPARE(driver.desk().subheading(), "3 discs 个圆盘  ·  A → C");
        driver.click("chineseFirst");
        QCOMPARE(driver.text("goOn"), "下一步\u2002Next");
        QCOMPARE(driver.window()->title(), "汉诺塔实验室 Hanoi Lab");
    }

    void aTapThatSlidesIsStillATap_data() {
        QTest::addColumn<QPoint>("slide");
        for (const QPoint slide : {QPoint(14, 0), QPoint(0, -14), QPoint(18, 22)})
            QTest::addRow("%d,%d", slide.x(), slide.y()) << slide;
    }
    void aTapThatSlidesIsStillATap() {
        QFETCH(QPoint, slide);
        WindowDriver driver({1920, 1080});
        // It comes down near the edge that it slides across.
        const auto tap = [&](const QString& name) {
            const QPoint at =
                driver.pointIn(name, slide.x() > 0 ? 0.9 : 0.5, slide.y() < 0 ? 0.15 : 0.85);
            driver.touch(at, at + slide);
        };
        tap("node2");
        QVERIFY(driver.item("node2")->property("current").toBool());
        tap("goOn");
        QCOMPARE(driver.text("counter"), "Move 1 of 7");

        driver.enter("play");
        driver.type("acabcb");
        tap("move1");
        QCOMPARE(driver.session().game().movesMade(), 1);

        driver.enter("lessons");
        tap("lesson-recursion");
        driver.click("overview");
        tap("page3");
        QCOMPARE(driver.text("pageCounter"), "3 / 19");

        driver.enter("check");
        auto& check = driver.mode<CheckMode>("check");
        check.checkText(QString("A B\nB A\n").repeated(40));
        QTRY_VERIFY(driver.find("lines"));
        driver.key(Qt::Key_Home);
        tap("line4");
        QCOMPARE(check.review()->step(), 4);
    }

    void aTouchpadZoomsAndScrollsTheTree() {
        WindowDriver driver({1920, 1080});
        driver.session().setProblem(problemOf("classic n=5"));
        const QPointingDevice pad(
            "touchpad", 7, QInputDevice::DeviceType::TouchPad, QPointingDevice::PointerType::Finger,
            QInputDevice::Capability::Position | QInputDevice::Capability::Scroll, 2, 3);
        const QPointF at = driver.pointIn("treeView");
        quint64 time = 1;
        const auto swipe = [&](QPoint by, Qt::KeyboardModifiers modifiers) {
            for (const auto phase : {Qt::ScrollBegin, Qt::ScrollUpdate, Qt::ScrollUpdate,
                                     Qt::ScrollUpdate, Qt::ScrollEnd}) {
                const QPoint delta = phase == Qt::ScrollUpdate ? by : QPoint();
                QWheelEvent event(at, at, delta, 2 * delta, Qt::NoButton, modifiers, phase, false,
                                  Qt::MouseEventSynthesizedBySystem, &pad);
                event.setTimestamp(time += 20);
                QCoreApplication::sendEvent(driver.window(), &event);
                driver.settle();
            }
        };
        const QQuickItem* view = driver.item("treeView");
        swipe({0, 80}, Qt::ControlModifier);
        QVERIFY(view->property("contentWidth").toReal() > 1.5 * view->width());
        const qreal left = view->property("contentX").toReal();
        swipe({-60, 0}, {});
        QVERIFY(view->property("contentX").toReal() > left);
    }
};

HANOI_SUITE(StageTest, QGuiApplication)
#include "tst_stage.moc"
