#include "lesson/editing/field_path.h"
#include "lesson/loader.h"
#include "models/modes/lessons/lessons_mode.h"
#include "print/printed.h"
#include "support/plain.h"
#include "support/screen_rows.h"
#include "support/suite.h"
#include "support/window_driver.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QDir>
#include <QMimeData>
#include <QTemporaryDir>

using namespace hanoi;

namespace {

// A window with a data folder, at the first screen.
struct Teacher : WindowDriver {
    explicit Teacher(const QString& folder, QSize size = {1024, 768})
        : WindowDriver(size, {.dataFolder = folder}) {
        prefer("reducedMotion", true);
        enter("lessons");
    }

    LessonsMode& lessons() { return mode<LessonsMode>("lessons"); }
    LessonEditor& editor() { return *lessons().editor(); }
    QString notice() { return workspace().notices()->text(); }
    QJsonValue written(const QString& field) {
        return lesson::valueAt(editor().draft().page(), field);
    }
    QString sentence() { return item("lessonText")->property("words").toString(); }

    void edit(const QString& name, const QString& page) {
        lessons().edit(name, lesson::Draft::load(name)->numberOfPage(page));
        settle();
    }
    void tap(const QString& buttons) {
        for (const QString& button : buttons.split(u' '))
            click(button);
    }
    void rewrite(const QString& words) {
        key(Qt::Key_A, Qt::ControlModifier);
        type(words);
    }
    void nameFile(const QString& path) {
        item("fileName")->setProperty("text", path);
        click("acceptFile");
    }
    void dragDisc(qreal from, qreal to) {
        drag(pointIn("startBoard", from, 0.72), pointIn("startBoard", to, 0.5));
    }
};

QString savedPhoto(const QTemporaryDir& folder) {
    QImage photo(2400, 1600, QImage::Format_RGB32);
    photo.fill(QColor(0, 160, 200));
    const QString path = folder.filePath("class.JPG");
    return photo.save(path, "jpeg") ? path : QString();
}

bool showsPhoto(Teacher& teacher) {
    teacher.settle();
    const QColor middle = teacher.window()->grabWindow().pixelColor(512, 400);
    return middle.red() < 10 && std::abs(middle.blue() - 200) < 10;
}

constexpr auto kEditorsFolder = "HANOI_EDIT_UNTIL_KILLED";

} // namespace

class LessonEditorTest : public QObject {
    Q_OBJECT

private slots:
    void aTeacherMakesRulesHerOwnIsKilledGoesOnTeachesAndPrints() {
        // The test runs itself as a second program, which is killed in the middle of a sentence.
        if (qEnvironmentVariableIsSet(kEditorsFolder)) {
            const QString folder = qEnvironmentVariable(kEditorsFolder);
            Teacher victim(folder);
            victim.tap("lesson-rules editLesson editorPages delete2 page3 spot:steps[1].ask");
            victim.rewrite("Which one is free?");
            victim.tap("editorAdd addPicture");
            victim.nameFile(folder + "/class.JPG");
            QTRY_COMPARE_WITH_TIMEOUT(victim.editor().page(), 4, 60'000);
            victim.tap("editorAdd addBoard boardLarger");
            victim.dragDisc(0.28, 0.5);
            victim.tap("spot:text");
            victim.rewrite("Half a sen");
            QTest::qWait(120'000);
            return;
        }
        const QTemporaryDir data;
        QVERIFY(!savedPhoto(data).isEmpty());
        QProcess program;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(kEditorsFolder, data.path());
        program.setProcessEnvironment(environment);
        program.start(QCoreApplication::applicationFilePath(),
                      {"tst_lesson_editor", QTest::currentTestFunction()});
        QTRY_VERIFY_WITH_TIMEOUT(
            contents(data.filePath("my-lessons/rules-1.lesson")).contains("Half a sen"), 60'000);
        program.kill();
        QVERIFY(program.waitForFinished());

        Teacher teacher(data.path());
        QCOMPARE(teacher.text("ownTitle"), "The legend and the rules (my copy)");
        QCOMPARE(teacher.text("ownDetails"), "Go on editing");
        teacher.tap("own0 spot:text");
        teacher.type("tence.");
        teacher.tap("editorTeach");
        QVERIFY(teacher.workspace().property("presenting").toBool());
        teacher.workspace().setPresenting(false);
        teacher.window()->resize(1024, 768);
        LessonPlayer& player = *teacher.lessons().player();
        QCOMPARE(player.counter(), "1 / 11");
        player.goToPage(2);
        QCOMPARE(teacher.sentence(), "Which one is free?");
        QCOMPARE(player.question()->text.brief(Language::Chinese), "第 1 次可以移动哪个圆片？");
        player.goToPage(3);
        QTRY_VERIFY(showsPhoto(teacher));
        teacher.tap("lessonNext");
        QCOMPARE(teacher.sentence(), "Half a sentence.");
        const Position start = player.page().panes[0].problem->start;
        QVERIFY(start.pieceCount() == 4 && !start.commonPlace() &&
                player.stage().boards()[0]->isPlayable());
        teacher.tap("bothPapers");
        teacher.nameFile(data.path());
        QTRY_VERIFY_WITH_TIMEOUT(teacher.notice().endsWith("pupil-sheet.pdf"), 60'000);
        const QString stem = data.filePath("The legend and the rules (my copy)-");
        HANOI_NEEDS("pdftotext");
        const QString plan = pagesOfPdf(stem + "lesson-plan.pdf").join(QString());
        QVERIFY(plan.contains(squeezed("Ask: Which one is free?")) &&
                !plan.contains(squeezed("An old legend")));
        QVERIFY(contents(stem + "lesson-plan.pdf").contains("/Width 1000"));
        QVERIFY(pagesOfPdf(stem + "pupil-sheet.pdf").value(0).contains(squeezed("(my copy)")));
    }

    void aLookAtTheEditorLeavesNoCopy() {
        const QTemporaryDir data;
        Teacher teacher(data.path());
        teacher.tap("lesson-gold lessonNext editLesson");
        QCOMPARE(teacher.text("pageCounter"), "2 / 14");
        teacher.tap("spot:title finishWriting editorDone");
        QCOMPARE(teacher.lessons().player()->lessonTitle(), "Double tower: gold");
        QCOMPARE(teacher.text("pageCounter"), "2 / 14");
        teacher.tap("allLessons");
        QVERIFY(teacher.find("own0") == nullptr);
        QCOMPARE(QDir(data.filePath("my-lessons")).entryList(QDir::Files | QDir::Hidden),
                 QStringList());
    }

    void wordsAreChangedInBothLanguagesAroundAFigure() {
        Teacher teacher({});
        teacher.edit("rules", "two-tries");
        const QAbstractItemModelTester boxes(teacher.editor().card()->boxes());
        const QString caption = "panes[2].pictures[3].caption";
        teacher.tap("spot:" + caption);
        QCOMPARE(teacher.text("box0"), "Move 7: done");
        QCOMPARE(teacher.text("box1"), "第 7 次，完成");
        teacher.type(" <b>{1}");
        teacher.key(Qt::Key_Tab);
        teacher.rewrite("= ");
        teacher.tap("insertFigure figureLarger useFigure");
        QCOMPARE(teacher.text("box1"), "= 15");
        teacher.type("!");
        QCOMPARE(teacher.written(caption), QJsonObject({{"en", "Move {classic(3)}: done <b>{{1}}"},
                                                        {"zh", "= {classic(4)}!"}}));
        teacher.key(Qt::Key_Backspace);
        teacher.key(Qt::Key_Backspace);
        QCOMPARE(teacher.text("box1"), "= ");
        teacher.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(teacher.written(caption + ".en"), "Move {classic(3)}: done");
        teacher.tap("editorRedo editorDone");
        QCOMPARE(english(teacher.lessons().player()->page().panes[1].pictures[2].caption),
                 "Move 7: done <b>{1}");
    }

    void chineseIsTypedThroughAnInputMethod() {
        Teacher teacher({});
        teacher.prefer("language", "zh");
        teacher.edit("rules", "legend");
        teacher.tap("spot:title");
        QInputMethodEvent spelling("gu shi", {});
        QCoreApplication::sendEvent(teacher.window()->activeFocusItem(), &spelling);
        QCOMPARE(teacher.written("title.zh"), "一个古老的传说");
        QInputMethodEvent chosen;
        chosen.setCommitString("故事");
        QCoreApplication::sendEvent(teacher.window()->activeFocusItem(), &chosen);
        teacher.key(Qt::Key_Return);
        QCOMPARE(teacher.text("lessonTitle"), "一个古老的传说故事");
    }

    void aQuestionIsMadeFromNothing() {
        Teacher teacher({});
        teacher.tap("myLessons newLesson editorAdd addQuestion");
        teacher.type("Odd?");
        teacher.tap("spot:steps[1].choices[1]");
        teacher.type("No");
        teacher.tap("addChoice");
        teacher.type("Yes");
        teacher.tap("rightChoice editorDone");
        QCOMPARE(teacher.notice(), "Page 2: Choice 2 has no words yet.");
        teacher.tap("editLesson spot:steps[1].choices[2] removeChoice editorAdd addNumber");
        teacher.type("How many?");
        teacher.tap(
            "finishWriting spot:steps[2].answer changeAnswer ownAnswer key4 key2 keyok editorDone");
        QCOMPARE(teacher.notice(), "");
        teacher.tap("choice0");
        QCOMPARE(teacher.text("lessonRemark"), "Not quite. Think again.");
        teacher.tap("choice1");
        QCOMPARE(teacher.text("lessonRemark"), "That is right!");
        teacher.tap("lessonNext");
        QCOMPARE(teacher.lessons().player()->comingAnswer(), "Answer: 42");
    }

    void pagesAreCopiedMovedSkippedDeletedAndBroughtIn() {
        Teacher teacher({});
        teacher.edit("silver", "title");
        const QAbstractItemModelTester pages(teacher.editor().pages());
        const auto titleOf = [&](int page) {
            return english(lesson::wordsOf(teacher.editor().draft().page(page)["title"]));
        };
        const QStringList before{titleOf(1), titleOf(2), titleOf(3), titleOf(4)};
        teacher.tap("editorPages copy2 later3");
        teacher.drag(teacher.pointIn("grip5"), teacher.pointIn("grip1"));
        QCOMPARE(QStringList({titleOf(1), titleOf(2), titleOf(3), titleOf(4), titleOf(5)}),
                 QStringList({before[3], before[0], before[1], before[2], before[1]}));
        teacher.tap("delete3 undoPages delete4 teach1 page1");
        QVERIFY(teacher.text("editorAlert").contains("skipped"));
        teacher.tap("editorAdd addOther source-rules bring3 editorDone");
        QCOMPARE(teacher.text("pageCounter"), "1 / 10");
        QCOMPARE(teacher.text("lessonTitle"), "Three rules");
    }

    void aBoardIsChosenAndSetByHand() {
        Teacher teacher({});
        teacher.tap(
            "myLessons newLesson editorAdd addReplay boardLarger boardPuzzle puzzle3 boardPegs5 boardGoal1 closeSheet");
        QCOMPARE(teacher.written("panes[1].puzzle"), "multi-peg");
        QCOMPARE(teacher.written("panes[1].goal"), "/4,3,2,1///");
        teacher.tap("boardPuzzle puzzle6 closeSheet");
        teacher.click(teacher.onRing(3));
        const QString start = teacher.written("panes[1].start").toString();
        QVERIFY2(start.startsWith("110"), qPrintable(start));
        teacher.tap("editorDone lessonNext");
        teacher.lessons().player()->stage().finishPlaying();
        QVERIFY(teacher.lessons().player()->stage().boards()[0]->isFinished());
    }

    void aFaultIsShownWhereItIsAndKeepsTheLessonFromTheClass() {
        const QTemporaryDir data;
        Teacher teacher(data.path());
        teacher.edit("rules", "refused");
        teacher.tap("spot:title");
        teacher.rewrite(QString(63, u'a'));
        QCOMPARE(teacher.text("boxFault"), "This is 3 characters too long.");
        teacher.tap("boardPuzzle puzzle6 closeSheet editorPages page1");
        QCOMPARE(teacher.text("editorAlert"),
                 "Page 5: The page's title: This is 3 characters too long.");
        teacher.lessons().saveLessonFile(QUrl::fromLocalFile(data.filePath("unfinished")));
        QVERIFY(teacher.notice().endsWith("until its faults are put right."));
        teacher.tap("allLessons");
        QCOMPARE(teacher.text("ownDetails"), "Needs mending");
        teacher.tap("own0 editorDone");
        QVERIFY(teacher.lessons().isEditing());
        QCOMPARE(teacher.text("box0").size(), 63);
        teacher.rewrite("Short");
        teacher.key(Qt::Key_Return);
        QCOMPARE(teacher.editor().flawedSpots(), QStringList{"panes[1]"});
        for (int left = 3; left > 0 && teacher.find("remedy") != nullptr; --left)
            teacher.tap("remedy");
        teacher.tap("editorDone");
        QVERIFY(teacher.lessons().isOpen());
    }

    void aPictureIsPastedDroppedOrRefused() {
        const QTemporaryDir folder;
        Teacher teacher({});
        teacher.edit("rules", "legend");
        QGuiApplication::clipboard()->setText("words");
        teacher.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(teacher.notice(), "The clipboard holds no picture.");
        QGuiApplication::clipboard()->setImage(QImage(savedPhoto(folder)));
        teacher.key(Qt::Key_V, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(showsPhoto(teacher), 30'000);
        QCOMPARE(teacher.text("pageCounter"), "2 / 10");
        const auto drop = [&](const QString& path) {
            QMimeData held;
            held.setUrls({QUrl::fromLocalFile(path)});
            QDragEnterEvent enter(QPoint(500, 400), Qt::CopyAction, &held, Qt::LeftButton, {});
            QDropEvent release(QPointF(500, 400), Qt::CopyAction, &held, Qt::LeftButton, {});
            QCoreApplication::sendEvent(teacher.window(), &enter);
            QCoreApplication::sendEvent(teacher.window(), &release);
        };
        drop(savedPhoto(folder));
        QTRY_COMPARE_WITH_TIMEOUT(teacher.text("pageCounter"), "3 / 11", 30'000);
        QFile large(folder.filePath("large.png"));
        QVERIFY(large.open(QIODevice::WriteOnly) && large.resize(41 << 20));
        drop(large.fileName());
        QTRY_VERIFY(teacher.notice().contains("the limit is 40 MB"));
        QCOMPARE(teacher.text("pageCounter"), "3 / 11");
    }

    void oneFileCarriesItToAnotherComputer() {
        const QTemporaryDir home;
        const QTemporaryDir stick;
        const QTemporaryDir school;
        const QString file = stick.filePath("class 4.lesson");
        {
            Teacher teacher(home.path());
            teacher.tap("myLessons newLesson spot:panes[1].text");
            teacher.rewrite("Towers");
            teacher.editor().openPicture(QUrl::fromLocalFile(savedPhoto(home)),
                                         LessonEditor::NewPage);
            QTRY_COMPARE_WITH_TIMEOUT(teacher.editor().page(), 2, 30'000);
            teacher.tap("saveLessonFile");
            QCOMPARE(teacher.text("fileName"), "Towers.lesson");
            teacher.nameFile(stick.filePath("class 4"));
        }
        Teacher teacher(school.path());
        teacher.workspace().open(file);
        teacher.tap("lessonNext");
        QTRY_VERIFY(showsPhoto(teacher));
        teacher.tap("editLesson spot:title");
        teacher.rewrite("Our class");
        teacher.tap("finishWriting allLessons");
        QVERIFY(contents(file).contains("Our class"));
        QCOMPARE(teacher.text("ownTitle"), "Towers");
        teacher.tap("myLessons removeOwn0");
        QVERIFY(teacher.find("own0") == nullptr && QFile::exists(file));
    }

    void aRemovedLessonCanBeBroughtBack() {
        const QTemporaryDir data;
        Teacher teacher(data.path());
        teacher.tap("myLessons newLesson editorAdd addBoard allLessons myLessons removeOwn0");
        QVERIFY(teacher.find("own0") == nullptr);
        teacher.tap("undoNotice");
        teacher.key(Qt::Key_PageDown);
        teacher.key(Qt::Key_F5);
        QCOMPARE(teacher.lessons().player()->counter(), "1 / 2");
        QVERIFY(teacher.workspace().property("presenting").toBool());
    }

    void aDataFolderThatMovesKeepsHerLessonsAndTheirPlaces() {
        const QTemporaryDir disks;
        Teacher(disks.filePath("E")).tap("myLessons newLesson editorAdd addBoard editorDone");
        QVERIFY(QDir(disks.path()).rename("E", "F"));
        QCOMPARE(Teacher(disks.filePath("F")).text("ownDetails"), "Continue at page 2");
    }

    void twoWindowsDoNotEditOneLesson() {
        const QTemporaryDir data;
        Teacher teacher(data.path());
        teacher.tap("myLessons newLesson editorAdd addBoard");
        const QString file = data.filePath("my-lessons/new-1.lesson");
        QTRY_VERIFY(QFile::exists(file));
        Workspace other({.dataFolder = data.path()});
        other.choices()->setLanguage(Language::English);
        other.modes()->made<LessonsMode>("lessons").edit(file);
        QVERIFY(other.notices()->text().contains("another window"));

        teacher.tap("allLessons");
        QFile left(lesson::OwnLessons(data.filePath("my-lessons"), false).lockOf(file));
        QVERIFY(left.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        left.write("1\nhanoilab\nanother-computer\n");
        left.setFileTime(QDateTime::currentDateTime().addSecs(-60), QFile::FileModificationTime);
        left.close();
        teacher.tap("myLessons editOwn0");
        QVERIFY(teacher.lessons().isEditing());
    }

    void aFailedSaveIsToldAndHoldsHerBackOnce() {
        const QTemporaryDir data;
        QVERIFY(writeWhole(data.filePath("my-lessons"), "in the way").isEmpty());
        Teacher teacher(data.path());
        teacher.tap("myLessons newLesson editorAdd addBoard");
        QTRY_VERIFY(teacher.notice().contains("Your changes are not saved"));
        teacher.tap("editorDone");
        QVERIFY(teacher.lessons().isEditing());
        teacher.tap("editorDone saveLessonFile");
        teacher.nameFile(data.filePath("rescued"));
        QCOMPARE(lesson::loadLesson(data.filePath("rescued.lesson"))->pages.size(), 2);
    }

    void aBoardsAdviceWrapsAndUnwrapsAsTheWindowIsResized() {
        const QTemporaryDir data;
        Teacher teacher(data.path());
        teacher.prefer("language", "both");
        teacher.lessons().edit("pegs", 2);
        QSet<int> lineCounts;
        for (const QSize size : {QSize(1043, 618), QSize(1532, 751), QSize(1024, 768)}) {
            teacher.window()->resize(size);
            teacher.settle();
            lineCounts.insert(teacher.item("startAdvice")->property("lineCount").toInt());
            HANOI_VERIFY_TEXT(teacher);
        }
        QVERIFY(lineCounts.size() > 1);
    }

    void everyScreenOfItCanBeRead_data() { addScreenRows(); }
    void everyScreenOfItCanBeRead() {
        QFETCH(QSize, size);
        QFETCH(QString, language);
        const QTemporaryDir data;
        Teacher teacher(data.path(), size);
        teacher.prefer("language", language);
        QStringList faults;
        const auto read = [&](const QString& name) {
            teacher.photograph("editor-" + name + '-' + QTest::currentDataTag());
            for (const QString& fault : teacher.textFaults() + teacher.touchFaults())
                faults.append(name + ": " + fault);
        };
        for (const QString& id : isThorough() ? lesson::builtInIds() : QStringList{"rules"}) {
            teacher.edit(id, "title");
            for (int page = 1; page <= teacher.editor().draft().pageCount(); ++page) {
                teacher.editor().goTo(page);
                read(id + QString::number(page));
            }
        }
        teacher.edit("rules", "top-disc");
        for (const QString buttons :
             {"spot:steps[1].ask", "insertFigure",
              "closeSheet finishWriting spot:steps[1].choices[2]", "editorNote", "editorPages",
              "titleAndPlan", "editorAdd", "addOther", "closeSheet boardPuzzle",
              "closeSheet editorAdd addWords", "editorAdd addQuestion finishWriting",
              "editorAdd addReplay", "pane:panes[1]",
              "editorAdd addNumber finishWriting spot:steps[2].answer", "editorPages teach7 page7",
              "editorDone", "allLessons", "myLessons"}) {
            teacher.tap(buttons);
            teacher.workspace().notices()->dismiss();
            read(buttons.section(u' ', -1).remove(QRegularExpression("\\W")) +
                 QString::number(buttons.size()));
        }
        for (const QString& fault : faults)
            qInfo().noquote() << fault;
        QVERIFY(faults.isEmpty());
    }
};

HANOI_SUITE(LessonEditorTest, QGuiApplication)
#include "tst_lesson_editor.moc"
