#include "support/plain.h"
#include "support/process.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace hanoi;

namespace {

Finished cli(const QString& line) {
    return runProgram(HANOI_CLI, QStringList{"--lang", "en"} + QProcess::splitCommand(line));
}

QJsonObject parsed(const QString& json) {
    return QJsonDocument::fromJson(json.toUtf8()).object();
}

void row(const QString& line, const QString& expected) {
    QTest::newRow(qPrintable(line)) << expected;
}

} // namespace

// In each table a row's name is its command line.
class TestCommandLine : public QObject {
    Q_OBJECT

private slots:
    void aLessonIsCheckedAndCopied() {
        const QTemporaryDir folder;
        const QString copy = folder.filePath("copy.json");
        const Finished sound = cli("lesson gold -o \"" + copy + '"');
        QCOMPARE(sound.status, 0);
        QVERIFY(sound.output.startsWith("gold: It is sound"));
        QCOMPARE(contents(copy), contents(HANOI_TESTS "/../resources/lessons/gold.json"));

        QVERIFY(writeWhole(
                    copy, contents(HANOI_TESTS "/lesson/version-2.json").replace("seconds", "secs"))
                    .isEmpty());
        const Finished faulty = cli("lesson \"" + copy + '"');
        QCOMPARE(faulty.status, 2);
        QCOMPARE(faulty.output.count("Page 3, field"), 2);
        const QJsonObject report = parsed(cli("lesson --json \"" + copy + '"').output);
        QCOMPARE(report["faults"][1]["field"], "panes[3].seconds");
        QCOMPARE(cli("lesson nowhere.json").status, 2);
    }

    void json_data() {
        QTest::addColumn<QString>("expected");
        row("count", "{'moves':'7','status':'minimum'}");
        row("count -n 0", "{'moves':'0','status':'minimum'}");
        row("count -n ６４", "{'moves':'18446744073709551615','status':'minimum'}");
        row("count --puzzle rings", "{'moves':'341','status':'minimum'}");
        row("count --puzzle multi-peg --pegs 5 -n 64", "{'moves':'1535','status':'best-known'}");
        row("count --puzzle multi-peg --method two-aside -n 6", "{'moves':'21','status':'longer'}");
        row("count --puzzle multi-peg -n 6 --split 1", "{'moves':'33','status':'longer'}");
        row("count --puzzle multi-peg -n 10000",
            "{'moves':'374931278650296101567069263458900577819295745','status':'minimum'}");
        row("count --start 3/2，1/ --goal 2,1/3/", "{'moves':'5','status':'minimum'}");
        row("step 5", "{'step':'5','move':'BA','disc':1,'position':'1/2/3'}");
        row("step 0", "{'step':'0','move':null,'disc':null,'position':'3,2,1//'}");
        row("step 0 -n 0", "{'step':'0','move':null,'disc':null,'position':'//'}");
        row("step 4 --puzzle rings-paired", "{'step':'4','move':'-1&2','position':'000111111'}");
        const QString farEnd = QString(63, u'0') + '1';
        row("step 18446744073709551615 --puzzle rings --start off --goal " + farEnd,
            "{'step':'18446744073709551615','move':'-1','position':'" + farEnd + "'}");
        row("hint --start 2//1 --goal 1//2", "{'distance':'3','exact':true,'moves':['AB','CB']}");
        row("hint --start C", "{'distance':'0','exact':true,'moves':[]}");
        row("hint -n 0", "{'distance':'0','exact':true,'moves':[]}");
        row("hint --puzzle double-ordered -n 2",
            "{'distance':'11','exact':true,'moves':['AB','AC']}");
        row("hint --puzzle double-ordered -n 7", "{'distance':'507','exact':false,'moves':['AB']}");
        row("hint --puzzle multi-peg -n 20 --start D", "{'distance':'0','exact':true,'moves':[]}");
    }

    void json() {
        QFETCH(QString, expected);
        const Finished run = cli(QTest::currentDataTag() + QString(" --json"));
        QCOMPARE(run.errors, "");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.output.count(u'\n'), 1);
        QVERIFY(!parsed(run.output).isEmpty());
        QCOMPARE(parsed(run.output), parsed(expected.replace(u'\'', u'"')));
    }

    void text_data() {
        QTest::addColumn<QString>("pattern");
        row("solve -n 2 --format short", "^1 A B\n2 A C\n1 B C\n\\z");
        row("solve -n 0 --format short", "^\\z");
        row("solve -n 64 --format short --limit 2", "^1 A B\n2 A C\n\\z");
        row("solve --format short --limit 0", "^\\z");
        row("solve -n 1 --format short --limit 99999999999999999999999", "^1 A C\n\\z");
        row("solve --puzzle rings-paired -n 3 --format short", "^-1\n-3\n\\+1\n-1&2\n\\z");
        row("solve -n 1", "^1\\. Move disc 1 from A to C\nTotal: 1 move ");
        row("solve -n 0", "^Total: 0 moves");
        row("solve --limit 1", "^1\\. .*\nStopped early\\. Total: 7 moves");
        row("solve --limit 7", "\n7\\. .*\nTotal: 7 moves");
        row("solve --puzzle rings --limit 2 --lang zh", "^1\\. 下 ?1\n2\\. 下 ?3\n");
        row("solve --puzzle rings-paired -n 2 --lang zh", "^1\\. 下12\n");
        row("count -n 10", "^1023 moves");
        row("step 7 --puzzle rings --start off -n 64", "zeros: 001\n\\z");
        row("hint --puzzle multi-peg -n 64 --method two-aside", "at most 18433\n");
        row("--help", "(?s)count.*solve.*step.*hint.*--puzzle.*--split");
        row("--version", "^hanoilab-cli \\d+\\.\\d+");
    }

    void text() {
        QFETCH(QString, pattern);
        const Finished run = cli(QTest::currentDataTag());
        QCOMPARE(run.errors, "");
        QCOMPARE(run.status, 0);
        QVERIFY2(run.output.contains(QRegularExpression(pattern)), qPrintable(run.output));
    }

    void refusal_data() {
        QTest::addColumn<QString>("mentions");
        row("--json", "The commands are");
        row("play", "The commands are");
        row("count --discs 3", "--discs");
        row("count --limit 3", "--json");
        row("count --json=yes", "takes no value");
        row("count -n", "needs a value");
        row("count 3", "too many");
        row("count -n 10001", "0 to 10000");
        row("count -n -1", "0 to 10000");
        row("count --lang both", "both");
        row("count --puzzle \"two\vlines\"", "two lines");
        row("solve -n 65", "0 to 64");
        row("solve -n 65 --lang zh", "0 到 64");
        row("solve --json", "--format");
        row("solve --format tall", "long or short");
        row("solve --limit -1", "whole number");
        row("step", "K is missing");
        row("step 8", "0 to 7");
        row("step -1", "0 to 7");
        row("step 18446744073709551616 -n 64", "0 to 18446744073709551615");
        row("hint --start 1,2//", "smaller disc");
        row("hint --puzzle multi-peg --start 11,10,9,8,7,6,5,4,3,2/1///", "10 discs");
    }

    void refusal() {
        QFETCH(QString, mentions);
        const Finished run = cli(QTest::currentDataTag());
        QCOMPARE(run.status, 2);
        QCOMPARE(run.output, "");
        QCOMPARE(run.errors.count(u'\n'), 1);
        QVERIFY2(run.errors.contains(mentions), qPrintable(run.errors));
    }

    void countSolveAndStepDescribeOneSolution() {
        for (const QString flags :
             {" --start 3/2,1/ --goal 2,1/3/", " --puzzle double-ordered --start 4,1/3/2",
              " --puzzle multi-peg --start 4/3,1/2/"}) {
            const QStringList lines =
                cli("solve --format short" + flags).output.split(u'\n', Qt::SkipEmptyParts);
            QVERIFY(!lines.isEmpty());
            QCOMPARE(parsed(cli("count --json" + flags).output).value("moves").toString(),
                     QString::number(lines.size()));
            for (int step = 1; step <= lines.size(); ++step) {
                const QJsonObject move =
                    parsed(cli(QString("step --json %1").arg(step) + flags).output);
                QCOMPARE(QString::number(move["disc"].toInt()) + ' ' +
                             move["move"].toString().insert(1, u' '),
                         lines[step - 1]);
            }
        }
    }

    void solveEndsQuietlyWhenItsReaderLeaves() {
        QProcess solver;
        QProcess reader; // Another copy of the program, which exits without reading.
        solver.setStandardOutputProcess(&reader);
        // Started second, the solver cannot inherit the reader's end of the pipe on Windows.
        reader.start(HANOI_CLI, {"--version"});
        solver.start(HANOI_CLI, {"solve", "-n", "64"});
        QCOMPARE(finish(reader).status, 0);
        const Finished run = finish(solver);
        QCOMPARE(run.status, 0);
        QCOMPARE(run.errors, "");
    }
};

HANOI_SUITE(TestCommandLine, QCoreApplication)
#include "tst_command_line.moc"
