#include "files/whole_file.h"
#include "lesson/loader.h"
#include "models/modes/lessons/lessons_mode.h"
#include "models/modes/lessons/notes_screen.h"
#include "support/suite.h"
#include "support/window_driver.h"
#include "text/numbers.h"
#include "text/scripts.h"

#include <QAbstractItemModelTester>
#include <QDir>
#include <QQmlComponent>
#include <QScreen>
#include <QTemporaryDir>

using namespace hanoi;

namespace {

LessonPlayer& playerOf(WindowDriver& driver) {
    return *driver.mode<LessonsMode>("lessons").player();
}

LessonPlayer& open(WindowDriver& driver, const QString& id, const QString& page = "title") {
    driver.prefer("reducedMotion", true);
    driver.mode<LessonsMode>("lessons").openLesson(id);
    const auto& pages = playerOf(driver).lesson().pages;
    playerOf(driver).goToPage(
        static_cast<int>(std::ranges::find(pages, page, &lesson::Page::id) - pages.begin()));
    driver.settle();
    return playerOf(driver);
}

QStringList cellsOf(WindowDriver& driver) {
    QStringList cells;
    for (const QQuickItem* item : visibleItems(driver.window()->contentItem())) {
        if (item->objectName() == "lessonCell")
            cells.append(item->property("text").toString());
    }
    return cells;
}

} // namespace

class LessonsModeTest : public QObject {
    Q_OBJECT

public:
    static void initMain() {
        QDir::setCurrent(HANOI_TESTS "/modes/lessons");
        qputenv("QT_QPA_PLATFORM", "offscreen:configfile=two-screens.json");
    }

private slots:
    // Read as markup even for a moment, these words would have Qt look for the picture, and warn.
    void wordsThatFollowAFormulaAreNeverReadAsMarkup() {
        const WindowDriver driver;
        QQmlComponent component(qmlEngine(driver.window()));
        component.setData(
            "import HanoiLab; FormulaWords { width: whole.width; Ruler { id: whole } }",
            QUrl("qrc:/label.qml"));
        const std::unique_ptr<QObject> label(component.create());
        QVERIFY2(label, qPrintable(component.errorString()));
        for (const QString words : {"<img src='a.png'>", "2^(n) <img src='b.png'>",
                                    "<img src='c.png'>", "2^(n)", "<img src='d.png'>"}) {
            label->setProperty("words", scripts::marked(words));
            QVERIFY(label->property("width").toReal() > 0);
            QCOMPARE(label->property("text") == words, !words.contains(u'^'));
        }
    }

    void theFirstScreenOffersLessonsAndPuzzles() {
        WindowDriver driver;
        driver.enter("lessons");
        const QAbstractItemModelTester shelf(
            driver.mode<LessonsMode>("lessons").shelf()->lessons());
        for (const char* language : {"zh", "both", "en"}) {
            driver.prefer("language", language);
            driver.photograph(QString("shelf-") + language);
            HANOI_VERIFY_TEXT(driver);
            driver.click("lesson-pattern");
            for (const char* sheet : {"overview", "notes"}) {
                driver.click(sheet);
                driver.photograph(sheet + QString("-") + language);
                HANOI_VERIFY_TEXT(driver);
                driver.click("closeSheet");
            }
            driver.click("lessonsMode");
        }
        driver.click("menu");
        QVERIFY(!driver.item("puzzle0")->property("chosen").toBool());
        driver.click("puzzle6");
        QVERIFY(driver.item("puzzle6")->property("chosen").toBool());
        QCOMPARE(driver.modeId(), "play");
        QVERIFY(driver.session().problem().puzzle().id == "rings");
    }

    void aRemoteRunsALesson() {
        WindowDriver driver;
        driver.enter("lessons");
        driver.settle();
        driver.key(Qt::Key_PageDown);
        driver.key(Qt::Key_Space);
        LessonPlayer& player = playerOf(driver);
        const std::array on{Qt::Key_PageDown, Qt::Key_Down, Qt::Key_Right, Qt::Key_Space};
        const std::array back{Qt::Key_PageUp, Qt::Key_Up, Qt::Key_Left, Qt::Key_Backspace};
        const auto seen = [&] { return player.counter() + player.text() + player.remark(); };
        QStringList trail{seen()};
        while (!player.atEnd()) {
            const lesson::Place before = player.place();
            driver.key(on[trail.size() % on.size()]);
            QVERIFY(player.place() != before);
            player.stage().finishPlaying();
            trail.append(seen());
        }
        QCOMPARE(player.counter(), "10 / 10");
        for (trail.removeLast(); !trail.isEmpty(); trail.removeLast()) {
            driver.key(back[trail.size() % back.size()]);
            QCOMPARE(seen(), trail.last());
        }
    }

    void goingBackHidesAnAnswer() {
        WindowDriver driver;
        LessonPlayer& player = open(driver, "pattern", "table");
        while (!player.isAsking())
            driver.key(Qt::Key_Right);
        driver.click("typeAnswer");
        for (const char* key : {"key3", "key1", "keyok"})
            driver.click(key);
        QCOMPARE(cellsOf(driver).last(), "31");
        driver.key(Qt::Key_Left);
        QCOMPARE(cellsOf(driver).last(), "?");
        QCOMPARE(driver.text("lessonRemark"), "");
    }

    void aGameIsRecordedAndOutlastsAVisitToWatch() {
        WindowDriver driver;
        open(driver, "rules", "results");
        driver.type("1312");
        driver.click("watchThis");
        QCOMPARE(driver.modeId(), "watch");
        QCOMPARE(driver.session().problem().variant.size, 3);
        driver.click("lessonsMode");
        QCOMPARE(driver.text("boardCounter"), "2 moves");
        QCOMPARE(cellsOf(driver).last(2), QStringList({"…", "?"}));
        driver.type("321321231223");
        QCOMPARE(driver.text("boardCounter"), "✓ 8 moves");
        QCOMPARE(cellsOf(driver).last(2), QStringList({"8", "?"}));
        while (!playerOf(driver).atEnd())
            driver.key(Qt::Key_PageDown);
        driver.key(Qt::Key_PageDown);
        QCOMPARE(playerOf(driver).bookmark().numbers.value("3"), Count(8));
        QVERIFY(playerOf(driver).lesson().next.isEmpty());
    }

    void aSplitCanBeTriedAndCompared() {
        WindowDriver driver;
        open(driver, "pegs", "splits");
        driver.click("split2");
        QCOMPARE(driver.item("split2")->property("total"), "37");
        QCOMPARE(driver.item("split3")->property("total"), "?");
        driver.click("lessonLink");
        QCOMPARE(driver.modeId(), "compare");
    }

    void aLinkSendsTheClassToCheckWithThePagesPuzzle() {
        const QTemporaryDir folder;
        QFile diamond(lesson::builtInPath("diamond"));
        QFile copy(folder.filePath("mine.lesson"));
        QVERIFY(diamond.open(QIODevice::ReadOnly) && copy.open(QIODevice::WriteOnly));
        copy.write(diamond.readAll().replace(R"("link": "program")", R"("link": "check")"));
        copy.close();
        WindowDriver driver;
        driver.workspace().open(copy.fileName());
        LessonPlayer& player = *driver.mode<LessonsMode>("lessons").player();
        player.goToPage(static_cast<int>(player.lesson().pages.size()) - 1);
        driver.click("lessonLink");
        QCOMPARE(driver.modeId(), "check");
        QCOMPARE(driver.text("taskFact0"),
                 puzzleName(*findPuzzle("double-ordered")).brief(Language::English));
    }

    void thePlaceIsSavedAsItChanges() {
        const QTemporaryDir folder;
        WindowDriver driver({1024, 768}, {.dataFolder = folder.path()});
        open(driver, "gold");
        driver.click("overview");
        driver.click("page7");
        driver.key(Qt::Key_Right);
        QVERIFY(lesson::Places(folder.filePath("lessons"), true).of("gold").place ==
                lesson::Place(6, 1));
        driver.click("lessonsMode");
        QCOMPARE(driver.text("details-gold"), "Continue at page 7");
        driver.click("lesson-gold");
        QVERIFY(playerOf(driver).place() == lesson::Place(6, 1));
    }

    void aTeachersFileIsShownAsText() {
        WindowDriver driver;
        driver.workspace().open(HANOI_TESTS "/lesson/version-1.json");
        QCOMPARE(driver.text("lessonTitle"), "<b>Text</b> stays text");
        QCOMPARE(driver.item("lessonTitle")->property("textFormat").toInt(), Qt::PlainText);
        while (!playerOf(driver).atEnd())
            driver.key(Qt::Key_Right);
        driver.workspace().open("two-screens.json");
        QVERIFY(driver.workspace().notices()->text().contains("not a lesson"));
        QCOMPARE(driver.text("lessonTitle"), "Pictures");
    }

    void theMenuSavesBothPapers() {
        const QTemporaryDir folder;
        WindowDriver driver;
        driver.enter("lessons");
        LessonsMode& lessons = driver.mode<LessonsMode>("lessons");
        lessons.openLesson("silver");
        const auto notice = [&] { return driver.workspace().notices()->text(); };
        for (const QString action : {"pupilSheet", "lessonPlan"}) {
            driver.click(action);
            driver.item("fileName")->setProperty("text", folder.filePath(action));
            driver.key(Qt::Key_Return);
            QTRY_VERIFY_WITH_TIMEOUT(notice().endsWith(action + ".pdf"), 60'000);
        }
        QVERIFY(readWhole(folder.filePath("pupilSheet.pdf"), 10)->startsWith("%PDF"));
        QVERIFY(QFileInfo(folder.filePath("pupilSheet.pdf")).size() <
                QFileInfo(folder.filePath("lessonPlan.pdf")).size());
        lessons.saveHandout("pupil-sheet", QUrl::fromLocalFile(folder.filePath("missing/a.pdf")));
        QTRY_VERIFY_WITH_TIMEOUT(notice().contains("could not be written"), 60'000);
    }

    void notesNeverGoToAScreenThatTheClassMaySee() {
        const QRect projector(0, 0, 1920, 1080);
        const QRect desk(1920, 0, 1366, 768);
        const QRect mirror(0, 0, 1366, 768);
        QCOMPARE(privateScreen({projector, mirror, desk}, projector, "xcb"), 2);
        QVERIFY(!privateScreen({projector}, projector, "xcb"));
        QVERIFY(!privateScreen({projector, projector}, projector, "windows"));
        QVERIFY(!privateScreen({mirror, projector}, projector, "xcb"));
        QVERIFY(!privateScreen({projector, desk}, projector, "wayland"));
        QVERIFY(!privateScreen({projector, desk}, projector, "wayland-egl"));
    }

    void aStrayKeyDoesNotShowTheClassTheNote() {
        WindowDriver driver;
        const LessonPlayer& player = open(driver, "rules", "legend");
        driver.present();
        driver.click("notes");
        QCOMPARE(driver.text("teachersNote"), "The class can see this screen.");
        driver.click("showNote");
        QCOMPARE(driver.text("teachersNote"), player.note());
    }

    void notesGoToTheOtherMonitor() {
        WindowDriver driver;
        const LessonPlayer& player = open(driver, "rules", "legend");
        const auto notesWindow = [] {
            const QWindowList all = QGuiApplication::topLevelWindows();
            const auto found = std::ranges::find_if(all, [](QWindow* each) {
                return each->isVisible() && each->objectName() == "notesWindow";
            });
            return found == all.end() ? nullptr : *found;
        };
        QVERIFY(notesWindow() == nullptr);
        driver.key(Qt::Key_F5);
        QTRY_VERIFY(notesWindow() != nullptr);
        QVERIFY(notesWindow()->screen() != driver.window()->screen());
        QCOMPARE(notesWindow()->findChild<QQuickItem*>("teachersNote")->property("text"),
                 player.note());
        QVERIFY(driver.find("teachersNote") == nullptr);
        driver.prefer("monitor", "desk");
        QTRY_COMPARE(driver.window()->screen()->name(), "desk");
        QTRY_COMPARE(notesWindow()->screen()->name(), "projector");
        driver.workspace().setPresenting(false);
        driver.settle();
        QTRY_VERIFY(notesWindow() == nullptr);
    }
};

HANOI_SUITE(LessonsModeTest, QGuiApplication)
#include "tst_lessons_mode.moc"
