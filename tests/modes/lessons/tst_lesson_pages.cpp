#include "lesson/loader.h"
#include "paint/covers.h"
#include "support/lesson_walker.h"
#include "support/plain.h"
#include "support/screen_rows.h"
#include "support/suite.h"

#include <QAbstractItemModelTester>
#include <QTemporaryDir>

using namespace hanoi;

namespace {

// The window, at the lesson that has every field of version 2.
class SampleLesson : public WindowDriver {
public:
    explicit SampleLesson(int page, Storage storage = {})
        : WindowDriver({1024, 768}, std::move(storage)) {
        prefer("reducedMotion", true);
        workspace().open(HANOI_TESTS "/lesson/version-2.json");
        if (page > 0)
            player().goToPage(page - 1);
        settle();
    }

    LessonPlayer& player() { return *mode<LessonsMode>("lessons").player(); }
    QString ours(const QString& name) {
        return item("ours-" + name)->parentItem()->property("words").toString();
    }
};

} // namespace

class LessonPagesTest : public QObject {
    Q_OBJECT

private slots:
    void everyPageIsReadableAndKeepsItsAnswers_data() { addScreenRows(); }

    // HANOI_LESSON names a file to walk in place of the built-in lessons.
    void everyPageIsReadableAndKeepsItsAnswers() {
        QFETCH(QString, language);
        QFETCH(QSize, size);
        const bool large = size.width() == 1920;
        WindowDriver driver(size);
        driver.prefer("language", language);
        driver.prefer("reducedMotion", true);
        if (large || language != "both")
            driver.present();
        auto& lessons = driver.mode<LessonsMode>("lessons");
        const QAbstractItemModelTester panes(lessons.player()->panes());
        const QAbstractItemModelTester choices(lessons.player()->choices());
        const QAbstractItemModelTester pages(lessons.player()->pages());
        const QString own = qEnvironmentVariable("HANOI_LESSON");
        bool clean = true;
        for (const QString& name : own.isEmpty() ? lesson::builtInIds() : QStringList{own}) {
            own.isEmpty() ? lessons.openLesson(name) : lessons.openFile(name);
            QCOMPARE(driver.workspace().notices()->text(), "");
            const QString id = QFileInfo(name).baseName();
            for (const QString& fault :
                 LessonWalker(driver, QTest::currentDataTag() + ('-' + id), large ? 44 : 18)
                     .walk()) {
                qInfo().noquote() << id << fault;
                clean = false;
            }
        }
        QVERIFY(clean);
    }

    void anAnswerThatIsGivenAwayIsFound() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("told.json");
        QVERIFY(writeWhole(file, contents(HANOI_TESTS "/lesson/version-2.json")
                                     .replace("Three discs.", "It takes 7."))
                    .isEmpty());
        SampleLesson room(1);
        QCOMPARE(LessonWalker(room, "version-2", 18).walk(), QStringList());
        room.workspace().open(file);
        QCOMPARE(
            LessonWalker(room, "told", 18).walk(),
            QStringList{"Page 3: The answer 7 was on screen before its question: It takes 7."});
    }

    void everyPictureThatCanBeNamedIsPainted() {
        for (const QString& name : lesson::pictureNames())
            QVERIFY2(coverIds().contains(name), qPrintable(name));
    }

    void aFinishedBoardVolunteersNoCount() {
        SampleLesson room(3);
        room.type("acabcbacbabcabbc");
        QCOMPARE(room.text("lessonRemark"), "Solved in 8 moves.");
        room.click("restartBoard");
        room.type("acabcbacbabcac");
        QCOMPARE(room.text("lessonRemark"), "Solved in 7 moves.");
    }

    void theClassesNumbersAndItsPagesAreKeptUntilItStartsAfresh() {
        const QTemporaryDir data;
        {
            SampleLesson room(3, {.dataFolder = data.path()});
            room.type("acabcbacbabcabbc");
            room.touch(room.pointIn("ours-pairs"));
            for (const char* key : {"key4", "keyok", "overview", "teach3", "closeSheet"})
                room.click(key);
        }
        SampleLesson room(0, {.dataFolder = data.path()});
        QCOMPARE(room.ours("3") + room.ours("pairs"), "84");
        room.click("lessonAfresh");
        QStringList pages;
        for (; !room.player().atEnd(); room.key(Qt::Key_PageDown))
            pages.append(room.player().page().id);
        pages.removeDuplicates();
        QCOMPARE(pages, QStringList({"title", "proof", "bars", "views"}));
        room.player().goToPage(2);
        QCOMPARE(room.ours("3") + room.ours("pairs"), "……");
    }

    void aRemoteAloneOpensALessonAndFillsItsTable() {
        WindowDriver driver({1024, 768});
        driver.prefer("reducedMotion", true);
        driver.enter("lessons");
        driver.key(Qt::Key_PageDown);
        driver.key(Qt::Key_F5);
        QVERIFY(driver.workspace().isPresenting());
        LessonPlayer& player = *driver.mode<LessonsMode>("lessons").player();
        for (int press = 0; press < 200 && !(player.page().id == "results" && player.atPageEnd());
             ++press)
            driver.key(Qt::Key_PageDown);
        QStringList record;
        for (const char* cell : {"ours-1", "ours-2", "ours-3"})
            record.append(driver.item(cell)->parentItem()->property("words").toString());
        QCOMPARE(record, QStringList({"1 (shown)", "3 (shown)", "7 (shown)"}));
    }

    void aGameThatIsOnlyWatchedLeavesTheClassesRecordAlone() {
        SampleLesson room(3);
        room.type("acabcbacbabcabbc");
        while (!room.player().atPageEnd())
            room.key(Qt::Key_PageDown);
        QCOMPARE(room.text("boardCounter"), "✓ 7 moves");
        QCOMPARE(room.ours("3"), "8");
    }

    void aRemoteGetsPastASheet_data() {
        QTest::addColumn<QString>("opener");
        for (const char* opener : {"ours-pairs", "overview", "more", "menu", "shortcuts"})
            QTest::newRow(opener) << opener;
    }
    void aRemoteGetsPastASheet() {
        QFETCH(QString, opener);
        SampleLesson room(3);
        opener == "shortcuts" ? room.key(Qt::Key_F1) : room.click(opener);
        QVERIFY(room.find("closeSheet"));
        room.key(Qt::Key_PageDown);
        QVERIFY(!room.find("closeSheet"));
        QCOMPARE(room.player().place().beat, 1);
    }

    void aRemoteStartsTheCountdown() {
        SampleLesson room(3);
        while (!room.player().atPageEnd()) {
            QCOMPARE(room.text("countdown"), "0:02");
            room.key(Qt::Key_PageDown);
        }
        QTRY_COMPARE(room.text("countdown"), "Time is up!");
        room.click("addMinute");
        QCOMPARE(room.text("countdown"), "1:00");
    }

    void theOutcomeOfAPlayComesByItselfAtItsEnd() {
        SampleLesson room(3);
        for (int press = 0; press < 3; ++press)
            room.key(Qt::Key_PageDown);
        QCOMPARE(room.text("lessonRemark"), "");
        room.player().stage().boards().front()->session().replay().holdPace(20);
        QTRY_COMPARE_WITH_TIMEOUT(room.text("lessonRemark"), "3 + 1 + 3", 30'000);
        QCOMPARE(room.text("boardCounter"), "✓ 7 moves");
    }

    void onePressTooManyIsTakenBackWithTheClassesNumbers() {
        SampleLesson room(3);
        room.type("acabcbacbabcabbc");
        while (!room.player().atEnd())
            room.key(Qt::Key_PageDown);
        const Phrase title = room.player().lesson().title;
        room.key(Qt::Key_PageDown);
        QVERIFY(room.player().lesson().title != title);
        room.key(Qt::Key_PageUp);
        QVERIFY(room.player().lesson().title == title && room.player().atEnd());
        QCOMPARE(room.player().bookmark().numbers.value("3"), Count(8));
    }

    void thePanesStayStillAsQuestionsComeAndGo() {
        WindowDriver driver({1024, 768});
        driver.prefer("reducedMotion", true);
        auto& lessons = driver.mode<LessonsMode>("lessons");
        lessons.openLesson("recursion");
        LessonPlayer& player = *lessons.player();
        QSet<qreal> heights;
        QSet<bool> asks;
        for (player.goToPage(7); player.pageIndex() == 7; driver.key(Qt::Key_PageDown)) {
            driver.settle();
            heights.insert(driver.item("lessonPanes")->height());
            asks.insert(player.hasQuestion());
        }
        QCOMPARE(asks.size(), 2);
        QCOMPARE(heights.size(), 1);
    }

    void papersAreNamedInTheChosenLanguage() {
        WindowDriver driver;
        driver.prefer("language", "zh");
        auto& lessons = driver.mode<LessonsMode>("lessons");
        lessons.openLesson("pattern");
        QCOMPARE(lessons.suggestedHandout("pupil-sheet").fileName(), "寻找规律-学习单.pdf");
    }

    void aRemoteGoesOnIntoTheNextLesson() {
        SampleLesson room(5);
        while (!room.player().atEnd())
            room.key(Qt::Key_PageDown);
        room.key(Qt::Key_PageDown);
        QVERIFY(room.player().lesson().title ==
                lesson::loadLesson(lesson::builtInPath("gray"))->title);
        room.key(Qt::Key_N);
        QVERIFY(room.find("teachersNote"));
        room.key(Qt::Key_Right);
        QVERIFY(!room.find("teachersNote") && !room.player().atStart());
        for (int press = 0; press < 500 && room.find("pageCounter") != nullptr; ++press)
            room.key(Qt::Key_PageDown);
        QVERIFY(room.find("lesson-gray"));
    }
};

HANOI_SUITE(LessonPagesTest, QGuiApplication)
#include "tst_lesson_pages.moc"
