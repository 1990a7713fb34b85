#include "print/printed.h"
#include "print/sheets.h"
#include "print/tree_drawing.h"
#include "support/sample_problems.h"
#include "support/suite.h"
#include "support/translated.h"

#include <QDir>
#include <QSvgRenderer>
#include <QTemporaryDir>
#include <QThread>
#include <bit>

#include <QGuiApplication>

using namespace hanoi;

namespace {

ExportSubject subjectOf(const QString& description, Language language = Language::English,
                        PegNames names = PegNames::Letters) {
    const Problem problem = problemOf(description);
    Cursor cursor(solve(problem));
    cursor.seek(cursor.recursion()->moves() / 3);
    return {problem, cursor, Wording(problem.variant, names), language};
}

} // namespace

class TestExport : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString path(const QString& name) const { return folder_.filePath(name); }

    QString oldFile(const QString& name) const {
        QFile file(path(name));
        if (!file.open(QIODevice::WriteOnly) || file.write("old") != 3)
            qFatal("The test's folder cannot be written.");
        return file.fileName();
    }

    Finished cli(const QString& line, const QString& platform = {}) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name :
             {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "QT_QPA_PLATFORM"})
            environment.remove(name);
        if (!platform.isEmpty())
            environment.insert("QT_QPA_PLATFORM", platform);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder_.path());
        process.start(HANOI_CLI, QProcess::splitCommand("--lang en " + line));
        return finish(process);
    }

private slots:
    void initTestCase() { HANOI_NEEDS("pdftotext"); }

    void everyKindInEveryFormat_data() {
        addProblemRows({"classic n=4", "double start=6,3,1/5,4/2", "double-ordered n=2",
                        "multi-peg start=4,1/5/3/2", "adjacent n=2",
                        "cyclic start=3,1//2 goal=2/1/3", "rings n=4",
                        "rings-paired start=10110 goal=01001"});
    }

    void everyKindInEveryFormat() {
        QFETCH(QString, description);
        const ExportSubject subject = subjectOf(description, Language::Both, PegNames::Circled);
        const QString name =
            squeezed(puzzleName(subject.problem.puzzle()).brief(Language::Chinese));
        for (const ExportKind kind :
             {ExportKind::Board, ExportKind::Tree, ExportKind::Steps, ExportKind::Worksheet}) {
            const Exported pdf = exportTo(path("a.pdf"), kind, subject);
            QVERIFY(pdf);
            const QStringList pages = pagesOfPdf(path("a.pdf"));
            QCOMPARE(pages.size(), *pdf);
            QVERIFY2(pages.first().contains(name), qPrintable(pages.first()));
            QVERIFY(!pages.join("").contains(u'%'));
            QVERIFY(contentsOf(path("a.pdf")).contains("/FontFile"));
            QVERIFY(!contentsOf(path("a.pdf")).contains("/Subtype /Image"));

            QVERIFY(exportTo(path("a.SVG"), kind, subject));
            QVERIFY(QSvgRenderer(path("a.SVG")).isValid());
            QVERIFY(!contentsOf(path("a.SVG")).contains("<image"));

            QVERIFY(keepsItsMargins(*exportImage(kind, subject), *pdf));
        }
        // Packing a picture takes far longer than drawing it, and is the same for every kind.
        QVERIFY(exportTo(path("a.png"), ExportKind::Board, subject));
        QVERIFY(keepsItsMargins(QImage(path("a.png"), "PNG")));
    }

    void extremesKeepTheirMargins_data() {
        addProblemRows({"classic n=0", "rings n=0", "double-ordered n=64", "cyclic n=64",
                        "multi-peg n=64 pegs=8", "rings n=64"});
    }

    void extremesKeepTheirMargins() {
        QFETCH(QString, description);
        const ExportSubject subject = subjectOf(description, Language::Both);
        for (const ExportKind kind : {ExportKind::Board, ExportKind::Tree})
            QVERIFY(keepsItsMargins(*exportImage(kind, subject)));
    }

    void treesLieInsideTheirPictures_data() {
        addProblemRows(sampleProblems() << "classic n=8"
                                        << "rings"
                                        << "adjacent n=64");
    }

    void treesLieInsideTheirPictures() {
        QFETCH(QString, description);
        const ExportSubject subject = subjectOf(description);
        const TreePicture tree =
            fullestTree(subject.cursor, printedTreeOptions(subject.wording, subject.language));
        QCOMPARE(tree.isWhole(), subject.problem.variant.size != 64);
        QVERIFY(tree.isList || !tree.isWhole() ||
                tree.beads.size() == subject.cursor.recursion()->moves());
        for (const TreeNode& node : tree.nodes) {
            QVERIFY(QRectF({}, tree.size).contains(node.box));
            QCOMPARE(std::ranges::count_if(
                         tree.nodes,
                         [&](const TreeNode& other) { return other.box.intersects(node.box); }),
                     1);
        }
        QVERIFY(
            worksheet(subjectOf(subject.problem.variant.size == 64 ? "adjacent n=0" : description))
                .pages >= 2);
    }

    void stepsShowEveryMoveInOrderOnA4() {
        const Exported pages = exportTo(path("a.pdf"), ExportKind::Steps, subjectOf("classic n=5"));
        QCOMPARE(*pages, 2);
        const QString text = pagesOfPdf(path("a.pdf")).join("");
        qsizetype at = text.indexOf("0Start");
        for (unsigned step = 1; step <= 31; ++step) {
            // The closed form of the classic solution for an odd number of discs.
            const QString caption = QString("%1disc%2%3→%4")
                                        .arg(step)
                                        .arg(std::countr_zero(step) + 1)
                                        .arg(QChar("ABC"[(step & (step - 1)) % 3]),
                                             QChar("ABC"[((step | (step - 1)) + 1) % 3]));
            at = text.indexOf(caption, at);
            QVERIFY2(at >= 0, qPrintable(caption));
        }
        QVERIFY(runProgram("pdfinfo", {path("a.pdf")}).output.contains("(A4)"));
    }

    void answersAreOnlyOnTheAnswerPage() {
        QVERIFY(exportTo(path("a.pdf"), ExportKind::Worksheet,
                         subjectOf("classic n=4", Language::Chinese)));
        QStringList pages = pagesOfPdf(path("a.pdf"));
        QCOMPARE(pages.size(), 3);
        const QString answers = pages.takeLast();
        QVERIFY(pages.first().contains("姓名班级日期"));
        for (const char* answer : {"参考答案", "31+1+3163", "255", "4号盘A→C", "次数8421"}) {
            QVERIFY2(answers.contains(answer), answer);
            QVERIFY2(!pages.join("").contains(answer), answer);
        }
    }

    void aGameShowsItsOwnPosition() {
        ExportSubject subject = subjectOf("classic");
        subject.position = subject.problem.start;
        const QImage start = *exportImage(ExportKind::Board, subject);
        subject.cursor.seek(7);
        QCOMPARE(*exportImage(ExportKind::Board, subject), start);
        subject.position = subject.problem.goal;
        QVERIFY(*exportImage(ExportKind::Board, subject) != start);
    }

    void aRefusalNamesTheLargestSizeThatFits_data() {
        addProblemRows({"classic", "double-ordered", "multi-peg", "adjacent", "rings-paired"});
    }

    void aRefusalNamesTheLargestSizeThatFits() {
        QFETCH(QString, description);
        const auto sized = [&](int size) {
            return subjectOf(description + " n=" + QString::number(size));
        };
        for (const auto& [kind, sheet] :
             {std::pair{ExportKind::Steps, &stepsSheet}, {ExportKind::Worksheet, &worksheet}}) {
            const Exported refused = exportTo(oldFile("a.pdf"), kind, sized(64));
            QVERIFY(!refused && refused.error().kind == ExportError::Kind::Refused);
            QVERIFY(isCompleteInBoth(refused.error().message));
            QCOMPARE(contentsOf(path("a.pdf")), "old");
            const int size = QRegularExpression("fits is (\\d+)")
                                 .match(refused.error().message.brief(Language::English))
                                 .captured(1)
                                 .toInt();
            QVERIFY(sheet(sized(size)).pages <= kMostPages);
            QVERIFY(!objectionToExport(kind, sized(size)));
            QVERIFY(sheet(sized(size + 1)).pages > kMostPages);
        }
    }

    void cancellingOnAnotherThreadKeepsTheOldFile() {
        const QString file = oldFile("a.pdf");
        const QStringList before = QDir(folder_.path()).entryList();
        std::optional<Exported> result;
        double reached = 0;
        const std::unique_ptr<QThread> thread(QThread::create([&] {
            result = exportTo(file, ExportKind::Steps, subjectOf("classic n=8"), [&](double done) {
                reached = done;
                return done < 0.1;
            });
        }));
        thread->start();
        thread->wait();
        QVERIFY(result && !*result && result->error().kind == ExportError::Kind::Cancelled);
        QVERIFY(reached < 0.3);
        QCOMPARE(contentsOf(file), "old");
        QCOMPARE(QDir(folder_.path()).entryList(), before);
    }

    void aFailedWriteKeepsTheOldFile() {
        if (QSysInfo::productType() == "windows")
            QSKIP("It takes a shell to limit the size of a file.");
        const Finished run = runProgram(
            "/bin/sh",
            {"-c", R"(trap '' XFSZ; ulimit -f 4; exec "$0" export board --lang en -o "$1")",
             HANOI_CLI, oldFile("a.pdf")});
        QCOMPARE(run.status, 1);
        QVERIFY2(run.errors.contains("a.pdf could not be written"), qPrintable(run.errors));
        QCOMPARE(contentsOf(path("a.pdf")), "old");
    }

    void aPrimaryWorksheetKeepsItsAnswersApart() {
        for (const int size : {3, 4, 6}) {
            QCOMPARE(cli(QString("export worksheet --primary -n %1 --lang zh -o p.pdf").arg(size))
                         .status,
                     0);
            const QStringList sheet = pagesOfPdf(path("p.pdf"));
            const QString answers = pagesOfPdf(path("p-answers.pdf")).join("");
            QCOMPARE(sheet.size(), 1);
            QCOMPARE(sheet[0].count("→"), 90);
            for (const char* word : {"姓名", "圆片个数最少次数算式", "我发现", "③"})
                QVERIFY2(sheet[0].contains(word), word);
            QVERIFY(!sheet[0].contains(QRegularExpression("递归|盘|步|[A-C]")));
            for (const char* answer : {"①→③", "7+1+7", "2倍"})
                QVERIFY2(answers.contains(answer) && !sheet[0].contains(answer), answer);
        }
    }

    void theLargestCutoutFitsItsMat() {
        for (const int size : {1, kMostCutouts}) {
            const QImage image = *exportImage(
                ExportKind::Cutouts, subjectOf(QString("classic n=%1").arg(size), Language::Both));
            QVERIFY(keepsItsMargins(image, 2));
            // The first circle of each page is the largest thing at the left of its middle.
            const int page = image.height() / 2;
            int discWidth = 0;
            for (int y = 0; y < page; ++y) {
                QList<int> coloured;
                for (int x = 0; x < image.width(); ++x) {
                    if (image.pixel(x, y) == discColour(size).rgb())
                        coloured << x;
                }
                if (!coloured.isEmpty())
                    discWidth = std::max(discWidth, coloured.last() - coloured.first());
            }
            QList<int> inked;
            for (int x = 0; x < image.width(); ++x) {
                if (qGray(image.pixel(x, page + page / 2)) < 80)
                    inked << x;
            }
            const int gap = *std::ranges::upper_bound(inked, inked.first() + 20) - inked.first();
            QVERIFY2(discWidth > 400 && discWidth < gap,
                     qPrintable(QString("%1 in %2").arg(discWidth).arg(gap)));
        }
        QCOMPARE(cli("export cutouts -n 5 --peg-names circled --goal B -o c.pdf").status, 0);
        const QStringList pages = pagesOfPdf(path("c.pdf"));
        QVERIFY(pages.value(0).endsWith("554433221"));
        QVERIFY(pages.value(1).contains("①Start②Goal③Spare"));
    }

    void theCommandNeedsNoDisplay() {
        for (const char* platform : {"", "xcb", "no-such-platform"}) {
            const Finished run =
                cli("export board --step 5 --lang both --peg-names circled -o 棋盘.pdf", platform);
            QCOMPARE(run.errors + run.output, "");
            QCOMPARE(run.status, 0);
            QVERIFY(pagesOfPdf(path("棋盘.pdf"))
                        .value(0)
                        .contains(squeezed("Move 5 of 7: move disc 1 from ② to ①")));
            QVERIFY(QFile::remove(path("棋盘.pdf")));
        }
    }

    void theCommandDrawsTheMapWithThePathToAStep() {
        QCOMPARE(cli("export map -n 64 --step 5 --lang both -o map.pdf").status, 0);
        const QString text = pagesOfPdf(path("map.pdf")).value(0);
        for (const char* part : {"Move 5 of", "Part: discs 1", "Shortest", "This call", "起点"})
            QVERIFY2(text.contains(squeezed(part)), part);
        QCOMPARE(cli("export map --puzzle rings-paired --step 5 -o map.svg").status, 0);
        QVERIFY(QSvgRenderer(path("map.svg")).isValid());
        QCOMPARE(cli("export map --puzzle cyclic --step 5 -o map.png").status, 0);
        QVERIFY(keepsItsMargins(QImage(path("map.png"))));
    }

    void theCommandSaysWhatIsWrong_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("export poster -o x.pdf")
            << 2 << "worksheet, cutouts, pupil-sheet or lesson-plan";
        QTest::newRow("export primary -o x.pdf") << 2 << "KIND";
        QTest::newRow("export pupil-sheet -o x.pdf") << 2 << "rules, pattern";
        QTest::newRow("export pupil-sheet --lesson nowhere.json -o x.pdf") << 2 << "nowhere.json";
        QTest::newRow("export lesson-plan --lesson gold -n 3 -o x.pdf") << 2 << "does not take -n";
        QTest::newRow("export lesson-plan --lesson gold --code c -o x.pdf") << 2 << "python";
        QTest::newRow("export worksheet --lesson gold -o x.pdf") << 2 << "only for pupil-sheet";
        QTest::newRow("export steps --primary -o x.pdf") << 2 << "only for worksheet";
        QTest::newRow("export worksheet --primary -n 7 -o x.pdf") << 2 << "1 to 6";
        QTest::newRow("export worksheet --primary --puzzle rings -o x.pdf") << 2 << "classic";
        QTest::newRow("export worksheet --primary --peg-names letters -o x.pdf") << 2 << "①②③";
        QTest::newRow("export worksheet --primary --start 3,2/1/ -o x.pdf") << 2 << "whole tower";
        QTest::newRow("export cutouts -n 9 -o x.pdf") << 2 << "1 to 8";
        QTest::newRow("export cutouts --puzzle multi-peg -o x.pdf") << 2 << "three pegs";
        QTest::newRow("export map --puzzle multi-peg -o x.pdf") << 2 << "more than three pegs";
        QTest::newRow("export map --step 8 -o x.png") << 2 << "7";
        QTest::newRow("export board") << 2 << "-o";
        QTest::newRow("export board -o x.jpg") << 2 << ".pdf, .svg or .png";
        QTest::newRow("export tree --step 8 -o x.pdf") << 2 << "7";
        QTest::newRow("export steps --step 1 -o x.pdf") << 2 << "only for board, tree and map";
        QTest::newRow("export board --peg-names 123 -o x.pdf") << 2 << "circled";
        QTest::newRow("export steps -n 64 -o x.pdf") << 2 << "200 pages";
        QTest::newRow("export steps -n 10 -o x.png") << 2 << "16 pages";
        QTest::newRow("export steps --puzzle rings --start 0101010101010101 -o x.pdf")
            << 2 << "shorter";
        QTest::newRow("export board -o missing/x.pdf") << 1 << "folder does not exist";
    }

    void theCommandSaysWhatIsWrong() {
        QFETCH(int, status);
        QFETCH(QString, cause);
        const Finished run = cli(QTest::currentDataTag());
        QCOMPARE(run.status, status);
        QVERIFY2(run.errors.contains(cause) && run.errors.count(u'\n') == 1,
                 qPrintable(run.errors));
        QCOMPARE(QDir(folder_.path()).entryList({"x.*"}), QStringList());
    }
};

HANOI_SUITE(TestExport, QGuiApplication)
#include "tst_export.moc"
