#include "models/modes/build/build_mode.h"
#include "models/modes/lessons/lessons_mode.h"
#include "models/modes/program/program_mode.h"
#include "program/programs.h"
#include "support/agreement.h"
#include "support/screen_rows.h"
#include "support/window_driver.h"

#include <QClipboard>
#include <QSaveFile>

using namespace hanoi;

class ProgramModeTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder;

    static ProgramMode& modeOf(WindowDriver& ui) { return ui.mode<ProgramMode>("program"); }

    static void waitForRun(WindowDriver& ui) {
        QTRY_VERIFY_WITH_TIMEOUT(!modeOf(ui).isRunning(), 60'000);
        ui.settle();
    }

    static void run(WindowDriver& ui) {
        ui.click("runProgram");
        if (ui.find("agreeAndRun") != nullptr)
            ui.click("agreeAndRun");
        waitForRun(ui);
    }

    void runSample(WindowDriver& ui, const QString& name) {
        ui.workspace().open(copyOfSample(name, folder));
        run(ui);
    }

    static QStringList outputOf(WindowDriver& ui) {
        QStringList lines;
        for (const OutputModel::Line& line : modeOf(ui).desk()->output()->lines()->rows())
            lines.append(line.text);
        return lines;
    }

    static QStringList keptPrograms(WindowDriver& ui) {
        QStringList texts;
        for (const RecentWork::Entry& entry : ui.workspace().recentWork().entries())
            texts.append(entry.stored.work.content["program"].toString());
        return texts;
    }

private slots:
    void initTestCase() {
        HANOI_NEEDS(PYTHON);
        HANOI_NEEDS("gdb");
    }

    void init() { QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)")); }

    void nothingRunsUntilSheAsksAndAgrees() {
        WindowDriver ui;
        const QString mark = folder.filePath("it-ran");
        ui.workspace().open(fileWith(folder, "marks.py", "open(r'" + mark.toUtf8() + "', 'w')\n"));
        QCOMPARE(ui.modeId(), "program");
        ui.click("runProgram");
        ui.click("closeSheet");
        QVERIFY(!modeOf(ui).isRunning() && !QFile::exists(mark));
        run(ui);
        QVERIFY(QFile::exists(mark));
    }

    void allPanesMoveAsOneForwardsAndBack() {
        HANOI_NEEDS_GB18030();
        WindowDriver ui({1920, 1080});
        ui.prefer("language", "en");
        runSample(ui, "helper-gbk.c");
        ProgramMode& mode = modeOf(ui);
        QCOMPARE(mode.verdict(), "Optimal");
        ui.key(Qt::Key_Right);
        QCOMPARE(mode.litLine(), 6);
        QVERIFY(ui.item("sourceLine6")->property("lit").toBool());
        QCOMPARE(outputOf(ui), QStringList({"请输入层数:", "从A移到C"}));
        QCOMPARE(mode.desk()->stack()->frames()->rows()[3].signature,
                 "hanoi(n=1, one='A', two='B', three='C')");
        ui.key(Qt::Key_Home);
        QStringList seen;
        const auto state = [&] {
            return QString("%1 %2 %3 %4")
                .arg(mode.litLine())
                .arg(mode.desk()->stack()->depth())
                .arg(outputOf(ui).join(u'|'), mode.narration());
        };
        for (; !mode.desk()->replay().isFinished(); ui.key(Qt::Key_L)) {
            seen.append(state());
            QCOMPARE(disagreement(ui), QString());
        }
        QVERIFY(seen.size() > 60);
        while (!seen.isEmpty()) {
            ui.key(Qt::Key_L, Qt::ShiftModifier);
            QCOMPARE(state(), seen.takeLast());
        }
    }

    void aWrongRunOpensAtItsBadMoveAndHelpComesInThreeSteps() {
        WindowDriver ui;
        ui.prefer("language", "en");
        runSample(ui, "prompt-first-not-swapped.py");
        ProgramMode& mode = modeOf(ui);
        const auto marks = [&] {
            return std::ranges::count(mode.desk()->tree()->picture().nodes, true, &TreeNode::wrong);
        };
        QCOMPARE(mode.counter(), "Move 2");
        QVERIFY(mode.desk()->board()->scene().refusal);
        QCOMPARE(marks(), 0);
        ui.click("programHelp");
        QVERIFY(mode.narration().contains("hanoi(2, 'A', 'B', 'C')"));
        QCOMPARE(marks(), 1);
        QCOMPARE(mode.faultyLine(), 0);
        ui.click("programHelp");
        QVERIFY(ui.item("sourceLine5")->property("guilty").toBool());
        ui.click("programHelp");
        QVERIFY(mode.narration().contains("given A→C, where A→B was needed"));

        ui.click("editProgram");
        QTRY_VERIFY(ui.item("sourceEditor")->hasActiveFocus());
        ui.key(Qt::Key_End);
        for (int letter = 0; letter < 5; ++letter)
            ui.key(Qt::Key_Backspace);
        ui.type("c, b)");
        QCOMPARE(mode.faultyLine(), 0);
        ui.key(Qt::Key_Return, Qt::ControlModifier);
        waitForRun(ui);
        QVERIFY(mode.isRight());
    }

    void aRecursionThatNeverStopsGrowsAndIsCutOff() {
        WindowDriver ui;
        ui.prefer("language", "en");
        runSample(ui, "prompt-no-base-case.py");
        QVERIFY(modeOf(ui).desk()->replay().isPlaying());
        QTRY_VERIFY_WITH_TIMEOUT(modeOf(ui).desk()->stack()->depth() > 1, 10'000);
        ui.key(Qt::Key_End);
        QCOMPARE(modeOf(ui).desk()->stack()->depth(), 10);
        QCOMPARE(modeOf(ui).narration(), "The calls never stop, so the stack overflows.");
    }

    void aBadMovePastTheTraceIsStillShown() {
        WindowDriver ui;
        ui.enter("program");
        modeOf(ui).source()->replace(
            "for _ in range(9000): pass\nprint('A -> C')\nprint('A -> B')\nprint('A -> C')",
            program::Dialect::Python);
        run(ui);
        QVERIFY(!modeOf(ui).hasCalls());
        QVERIFY(modeOf(ui).desk()->board()->scene().refusal);
        QCOMPARE(outputOf(ui).size(), 3);
    }

    void aTreeOfManyCallsWithoutMovesIsShownInPart() {
        WindowDriver ui;
        ui.enter("program");
        modeOf(ui).source()->replace("def f(n):\n    return n < 2 or f(n - 1) + f(n - 2)\nf(15)",
                                     program::Dialect::Python);
        run(ui);
        const TreePicture& tree = modeOf(ui).desk()->tree()->picture();
        QVERIFY(!tree.isWhole() && tree.nodes.size() > 3 && tree.nodes.size() < 400);
    }

    void aRunThatGoesOnCanBeStoppedWhileTheWindowAnswers() {
        WindowDriver ui;
        ui.enter("program");
        modeOf(ui).source()->replace("while True: pass", program::Dialect::Python);
        ui.click("runProgram");
        ui.click("agreeAndRun");
        QTRY_VERIFY(ui.find("cancelRun") != nullptr);
        ui.click("cancelRun");
        QVERIFY(!modeOf(ui).isRunning() && !modeOf(ui).trial());
    }

    void anAnswerThatWasTypedInIsSentToAnotherSize() {
        WindowDriver ui;
        runSample(ui, "answer-typed-in.py");
        QCOMPARE(modeOf(ui).tone(), Tone::Warning);
        ui.click("programSuggestion");
        waitForRun(ui);
        QCOMPARE(modeOf(ui).trial()->verdict(), "unfinished");
    }

    void anotherGoalIsOneTapAway() {
        WindowDriver ui;
        ui.workspace().open(copyOfSample("letters-from-input.cpp", folder));
        ui.click("programTask");
        ui.click("programInput");
        ui.key(Qt::Key_End);
        ui.type(" a b c");
        ui.click("programLarger");
        ui.click("closeSheet");
        run(ui);
        QCOMPARE(modeOf(ui).trial()->verdict(), "wrong-peg");
        ui.click("programSuggestion");
        waitForRun(ui);
        QVERIFY(modeOf(ui).isRight());
        QCOMPARE(modeOf(ui).desk()->track().length(), 15);
    }

    void aToolsMessageNeverCoversTheCursor() {
        WindowDriver ui;
        ui.enter("program");
        modeOf(ui).source()->replace("a = 1\nb = = 2\nc = 3\nd = 4\ne = 5\nf = 6",
                                     program::Dialect::Python);
        run(ui);
        QCOMPARE(modeOf(ui).faultyLine(), 2);
        const QQuickItem* editor = ui.item("sourceEditor");
        const QQuickItem* message = ui.item("toolMessage");
        QTRY_VERIFY(editor->hasActiveFocus());
        for (int line = 2; line <= 6; ++line) {
            const QPointF cursor = editor->property("cursorRectangle").toRectF().center();
            const qreal below = editor->mapToItem(message, cursor).y();
            QVERIFY2(below < 0 || below > message->height(), qPrintable(QString::number(line)));
            ui.key(Qt::Key_Down);
        }
    }

    void theEditorIndentsUndoesAndTakesChinese() {
        WindowDriver ui;
        ui.enter("program");
        const ProgramText& source = *modeOf(ui).source();
        QTRY_VERIFY(ui.item("sourceEditor")->hasActiveFocus());
        ui.type("def f():");
        ui.key(Qt::Key_Return);
        ui.type("x # ");
        QInputMethodEvent chinese;
        chinese.setCommitString("汉诺塔");
        QCoreApplication::sendEvent(ui.item("sourceEditor"), &chinese);
        ui.key(Qt::Key_Return);
        QCOMPARE(source.text(), "def f():\n    x # 汉诺塔\n    ");
        ui.key(Qt::Key_Backspace);
        QCOMPARE(source.text(), "def f():\n    x # 汉诺塔\n");
        ui.key(Qt::Key_A, Qt::ControlModifier);
        ui.key(Qt::Key_Tab);
        QCOMPARE(source.text(), "    def f():\n        x # 汉诺塔\n");
        ui.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(source.text(), "def f():\n    x # 汉诺塔\n");
        ui.key(Qt::Key_Escape);
        ui.key(Qt::Key_Tab);
        QVERIFY(!ui.item("sourceEditor")->hasActiveFocus());
    }

    void aPasteTellsItsLanguageAndOneTooLongIsRefused() {
        WindowDriver ui;
        ui.enter("program");
        QGuiApplication::clipboard()->setText(QString(program::kMostSourceLetters + 1, u'x'));
        ui.click("pasteProgram");
        QVERIFY(modeOf(ui).source()->text().isEmpty() &&
                !ui.workspace().notices()->text().isEmpty());
        QGuiApplication::clipboard()->setText("#include <iostream>\nint main() {}");
        ui.click("pasteProgram");
        QCOMPARE(modeOf(ui).source()->source().dialect, program::Dialect::Cpp);
    }

    void aFileThatChangesIsReadAgainAndHerEditsAreKept() {
        WindowDriver ui;
        const QString path = fileWith(folder, "changes.py", "one\r\n");
        ui.workspace().open(path);
        ProgramText& source = *modeOf(ui).source();
        for (const QByteArray text : {"two\n", "three\n"}) {
            const QString edited = source.text() + "mine";
            source.edit(edited);
            QSaveFile saved(path);
            QVERIFY(saved.open(QIODevice::WriteOnly) && saved.write(text) > 0 && saved.commit());
            QTRY_COMPARE(source.text(), text);
            QVERIFY(keptPrograms(ui).contains(edited));
        }
        QVERIFY(!modeOf(ui).trial() && !modeOf(ui).isRunning());
        source.edit("four");
        source.saveAs(QUrl::fromLocalFile(folder.filePath("saved")));
        QCOMPARE(program::readSource(folder.filePath("saved.py"))->text, "four");
    }

    void whatSheTypedOutlastsTheWindow() {
        const QTemporaryDir home;
        {
            WindowDriver ui({1024, 768}, {home.path(), home.path()});
            ui.enter("program");
            modeOf(ui).source()->edit("int main() { // 汉");
            modeOf(ui).task()->setInput("{n} x");
            modeOf(ui).task()->setSize(5);
        }
        WindowDriver ui({1024, 768}, {home.path(), home.path()});
        QTRY_COMPARE(keptPrograms(ui), QStringList{"int main() { // 汉"});
        QVERIFY(ui.workspace().modes()->hand(
            "program", ui.workspace().recentWork().entries()[0].stored.work.content));
        QCOMPARE(ui.text("sourceEditor"), "int main() { // 汉");
        QCOMPARE(modeOf(ui).source()->source().dialect, program::Dialect::C);
        QCOMPARE(modeOf(ui).task()->input(), "{n} x");
        QCOMPARE(modeOf(ui).task()->problem().variant.size, 5);
    }

    void theBlanksAreCarriedOverWithTheirBug() {
        WindowDriver ui;
        ui.enter("build");
        using enum PegRole;
        ui.mode<BuildMode>("build").open(
            {.draft = Draft(Program{.second = {Spare, Target, Source}}),
             .discs = 4,
             .isOwn = true});
        ui.click("programHalf");
        for (const char* start : {"fromBlanks-py", "fromBlanks-c"}) {
            ui.click(start);
            run(ui);
            QVERIFY(modeOf(ui).trial()->wasGivenSize);
            QCOMPARE(modeOf(ui).trial()->run.problem.variant.size, 4);
            QCOMPARE(modeOf(ui).trial()->run.culprit->part, ProgramPart::SecondCall);
            ui.click("editProgram");
        }
    }

    void twoLessonsEndHereWithTheirPuzzles() {
        WindowDriver ui;
        for (const auto& [id, puzzle] :
             {std::pair("diamond", "double-ordered"), {"recursion", "classic"}}) {
            ui.enter("lessons");
            LessonsMode& lessons = ui.mode<LessonsMode>("lessons");
            lessons.openLesson(id);
            lessons.player()->goToPage(static_cast<int>(lessons.player()->lesson().pages.size()) -
                                       1);
            ui.click("lessonLink");
            QCOMPARE(ui.modeId(), "program");
            QCOMPARE(modeOf(ui).task()->problem().puzzle().id, puzzle);
            QVERIFY(!modeOf(ui).isRunning());
        }
    }

    void everyScreenCanBeRead_data() { addScreenRows(); }
    void everyScreenCanBeRead() {
        QFETCH(QSize, size);
        QFETCH(QString, language);
        WindowDriver ui(size);
        ui.prefer("language", language);
        ui.prefer("reducedMotion", true);
        QStringList faults;
        const auto read = [&](const QString& name) {
            ui.photograph("program-" + name + '-' + QTest::currentDataTag());
            for (const QString& fault : ui.textFaults() + ui.touchFaults())
                faults.append(name + ": " + fault);
        };
        ui.click("buildMode");
        ui.click("programHalf");
        read("empty");
        ui.click("programTask");
        ui.click("programPuzzle-multi-peg");
        read("task");
        ui.click("programPuzzle-classic");
        ui.click("closeSheet");
        ui.click("fromBlanks-py");
        ui.click("runProgram");
        read("agreement");
        ui.click("agreeAndRun");
        waitForRun(ui);
        QVERIFY(ui.find("toolMessage") != nullptr);
        read("error");
        for (const char* name : {"size-left-as-text.py", "no-recursion.py",
                                 "prompt-no-base-case.py", "prompt-first-not-swapped.py"}) {
            runSample(ui, name);
            ui.workspace().notices()->dismiss();
            read(name);
        }
        for (const char* step : {"call", "line", "remedy"}) {
            ui.click("programHelp");
            read(step);
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }
};

HANOI_SUITE(ProgramModeTest, QGuiApplication)
#include "tst_program_mode.moc"
