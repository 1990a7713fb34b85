#include "models/modes/build/build_mode.h"
#include "modes/build/all_programs.h"
#include "program/blanks_run.h"
#include "program/draft_text.h"
#include "support/process.h"
#include "support/suite.h"
#include "support/window_driver.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QGuiApplication>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTextDocumentFragment>

using namespace hanoi;
using program::failingSize;
using program::runBlanks;

class BuildModeTest : public QObject {
    Q_OBJECT

    WindowDriver driver;

private slots:
    void init() {
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
        driver.prefer("language", "en");
    }

    void everyRunFollowsWhatItsProgramPrints() {
        const Problem problem = towerProblem(3, 0, 2);
        for (const Program& program : allPrograms()) {
            std::array<std::vector<int>, 3> pegs{{{3, 2, 1}, {}, {}}};
            std::vector<Move> legal;
            const bool ended = forEachPrinted(program, 3, program.top, [&](Move move) {
                auto& from = pegs.at(move.from);
                auto& to = pegs.at(move.to);
                if (from.empty() || (!to.empty() && to.back() < from.back()))
                    return false;
                legal.push_back({from.back(), move.from, move.to});
                to.push_back(from.back());
                from.pop_back();
                return true;
            });
            const auto run = runBlanks(program, problem);
            QVERIFY(run.moves == legal);
            QCOMPARE(run.refusal.has_value(), !ended);
            QCOMPARE(run.isRight, ended && pegs[2].size() == 3);
            if (run.isRight && !failingSize(program, 0, 2))
                QVERIFY(printedMoves(program, 9).size() ==
                        runBlanks(program, towerProblem(9, 0, 2)).moves.size());
        }
    }

    void builtByTapsThenCopied() {
        driver.click("buildMode");
        BuildMode& build = driver.mode<BuildMode>("build");
        const QAbstractItemModelTester tester(build.lines());
        const auto inLine = [&](int line, const char* role) {
            return build.lines()->index(line, 0).data(build.lines()->roleNames().key(role));
        };
        for (int line = 0; line < build.lines()->rowCount(); ++line)
            new QAbstractItemModelTester(inLine(line, "tokens").value<QAbstractItemModel*>(),
                                         &build);
        build.setSize("2");
        driver.photograph("build-empty");
        for (const QChar choice : QString("0000210012021"))
            driver.click(QString("choice") + choice);
        driver.click("runToEnd");
        QCOMPARE(build.counter(), "Move 3 is refused");
        // The line with the wrong blank is marked, and no other.
        QList<QQuickItem*> guilty = driver.frontItems();
        guilty.removeIf([](QQuickItem* line) { return !line->property("guilty").toBool(); });
        QCOMPARE(guilty.size(), 1);
        QVERIFY(guilty.front()->isAncestorOf(driver.item("blank4")));
        driver.click("blank4");
        driver.click("choice1");
        driver.key(Qt::Key_End);
        QVERIFY(build.isProven());

        const QString moves = "1 A B\n2 A C\n1 B C\n";
        HANOI_NEEDS(PYTHON);
        driver.click("copyPython");
        QCOMPARE(runProgram(PYTHON, {"-c", QGuiApplication::clipboard()->text()}).output, moves);
#ifndef _MSC_VER
        HANOI_NEEDS(COMPILER);
        driver.click("copyCpp");
        const QTemporaryDir folder;
        QFile source(folder.filePath("mine.cpp"));
        QVERIFY(source.open(QIODevice::WriteOnly));
        source.write(QGuiApplication::clipboard()->text().toUtf8());
        source.close();
        QCOMPARE(runProgram(COMPILER, {source.fileName(), "-o", folder.filePath("mine")}).status,
                 0);
        QCOMPARE(runProgram(folder.filePath("mine"), {}).output, moves);
#endif
        build.open({Draft(Program{.order = MoveOrder::After}), 1});
        driver.click("runToEnd");
        QVERIFY(build.narration().contains("luck"));
    }

    void theLineInHandIsRepeatedInTheSecondLanguage() {
        driver.prefer("language", "both");
        driver.prefer("codeForm", "words");
        driver.click("buildMode");
        BuildMode& build = driver.mode<BuildMode>("build");
        const auto foot = [this] {
            const QString styled = driver.item("secondLanguage")->property("text").toString();
            return QTextDocumentFragment::fromHtml(styled).toPlainText();
        };
        build.open({Draft(), 3});
        driver.click("blank7");
        QCOMPARE(foot(), "move disc n from ? to ? (when?)");
        build.open({Draft(Program{}), 3});
        driver.click("blank4");
        QCOMPARE(foot(), "move n − 1 from spare via source to target");
        driver.prefer("language", "zh");
        QCOMPARE(build.secondOfLine(), "");
    }

    // Python stops a recursion that never does, and prints the moves of any other.
    void everyBaseCaseAndSizeRunsAsItsPythonDoes() {
        HANOI_NEEDS(PYTHON);
        const Problem problem = towerProblem(3, 0, 2);
        for (int choices = 0; choices < 81; ++choices) {
            Draft draft{Program()};
            int left = choices;
            for (const int blank :
                 {Draft::kBase, Draft::kAction, Draft::kFirstSize, Draft::kSecondSize})
                draft.fill(blank, std::exchange(left, left / 3) % 3);
            const Finished python =
                runProgram(PYTHON, {"-I", "-S", "-c", sourceOf(draft, 3, CodeForm::Python)});
            const auto run = runBlanks(*draft.program(), problem);
            const QString printed = QString::fromUtf8(run.recording.output);
            const bool overflows = python.errors.contains("RecursionError");
            if (overflows)
                QVERIFY(python.output.startsWith(printed));
            else
                QCOMPARE(printed, python.output);
            QCOMPARE(run.overflows, overflows);
            QCOMPARE(run.culprit.has_value(), !run.isRight);
        }
    }

    void theCulpritIsAlwaysAPartThatIsWrong() {
        for (const Program& program : allPrograms()) {
            for (int discs = 1; discs <= 4; ++discs) {
                const Problem problem = towerProblem(discs, 0, 2);
                const auto run = runBlanks(program, problem);
                const auto culprit = run.culprit;
                QCOMPARE(culprit.has_value(), !run.isRight);
                if (!culprit)
                    continue;
                QCOMPARE(std::ranges::count(wrongParts(program, 0, 2), culprit->part), 1);
                Cursor entry = *run.stop;
                QVERIFY(entry.goTo(run.pathOf(culprit->call)) && !run.stop->isBefore(entry));
            }
        }
    }

    void theCauseIsMarkedAndNotTheSymptom() {
        using enum PegRole;
        driver.click("buildMode");
        BuildMode& build = driver.mode<BuildMode>("build");
        for (const int discs : {2, 4}) {
            build.open({Draft(Program{.second = {Spare, Target, Source}}), discs});
            driver.click("runToEnd");
            QList<QQuickItem*> guilty = driver.frontItems();
            guilty.removeIf([](QQuickItem* line) { return !line->property("guilty").toBool(); });
            QCOMPARE(guilty.size(), 1);
            QVERIFY(guilty.front()->isAncestorOf(driver.item("blank4")));
            QVERIFY2(
                build.narration().endsWith("The marked call was given B→A, where B→C was needed."),
                qPrintable(build.narration()));
            Cursor cursor = *build.desk()->replay().cursor();
            QVERIFY(cursor.goTo(*build.desk()->track().culprit()));
            QCOMPARE(cursor.movesMade(), 2);
            QCOMPARE(cursor.stack().back().node->call.last, 1);
            driver.photograph(QString("build-cause%1").arg(discs));
        }
    }

    void everyExerciseFailsReadably() {
        driver.click("buildMode");
        int round = 0;
        for (const Program& program : bugExercises()) {
            QCOMPARE(wrongParts(program, 0, 2).size(), 1U);
            driver.prefer("language", std::array{"en", "zh", "both"}.at(round % 3));
            driver.prefer("codeForm", std::array{"words", "cpp", "python"}.at(round / 3));
            driver.click("findBug");
            driver.click("runToEnd");
            QCOMPARE(driver.mode<BuildMode>("build").tone(), Tone::Warning);
            driver.photograph(QString("build-bug%1").arg(++round));
            HANOI_VERIFY_TEXT(driver);
        }
    }

    void aRecursionThatNeverStopsIsSeenGrowing() {
        driver.click("buildMode");
        BuildMode& build = driver.mode<BuildMode>("build");
        build.open({Draft(Program()), 3});
        driver.click("blank14");
        driver.click("choice2");
        for (int depth = 1; depth <= 10; ++depth) {
            QCOMPARE(build.desk()->stack()->depth(), depth);
            driver.key(Qt::Key_Right);
        }
        QCOMPARE(
            build.narration(),
            "The calls never stop, so the stack overflows. The marked call was given n = 3, where 2 was needed.");
        driver.photograph("build-endless");
    }
};

HANOI_SUITE(BuildModeTest, QGuiApplication)
#include "tst_build_mode.moc"
