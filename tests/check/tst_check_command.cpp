#include "support/plain.h"
#include "support/process.h"
#include "support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QStringEncoder>
#include <QTemporaryDir>

#ifdef Q_OS_LINUX
#include <filesystem>
#include <fstream>
#include <sys/resource.h>
#include <sys/stat.h>
#endif

using hanoi::contents;

namespace {

struct Outcome {
    int status = -1;
    QByteArray output;
    QByteArray errors;

    QList<QJsonObject> results() const {
        QList<QJsonObject> objects;
        for (const QByteArray& line : output.trimmed().split('\n'))
            objects.append(QJsonDocument::fromJson(line).object());
        return objects;
    }
    QStringList column(const char* key) const {
        QStringList cells;
        for (const QJsonObject& result : results())
            cells.append(result[key].toString());
        return cells;
    }
};

Outcome check(const QStringList& arguments, const QByteArray& input = {},
              const std::function<void(QProcess&)>& prepare = {}) {
    QProcess process;
    if (prepare)
        prepare(process);
    process.start(HANOI_CLI, QStringList{"check", "--lang", "en"} + arguments);
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished() || process.exitStatus() != QProcess::NormalExit)
        return {};
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

bool put(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    return QDir().mkpath(QFileInfo(path).path()) && file.open(QIODevice::WriteOnly) &&
           file.write(bytes) == bytes.size();
}

QString rowOf(const QJsonObject& result, bool withDiagnosis) {
    const QJsonObject fault = result["fault"].toObject();
    QStringList cells;
    for (const QJsonValue& value : {result["n"], result["verdict"], result["moves"], fault["move"],
                                    fault["line"], fault["reason"]})
        cells.append(value.isDouble() ? QString::number(value.toInt()) : value.toString());
    cells.append(withDiagnosis ? result["diagnosis"].toVariant().toStringList().join(u',') : "");
    return cells.join(u'\t');
}

} // namespace

class TestCheckCommand : public QObject {
    Q_OBJECT

private slots:
    void detoursAreListedWithTheirReasons() {
        const auto detours = [](const QStringList& flags, const QByteArray& list) {
            const QJsonObject result =
                check(flags + QStringList{"--json", "-"}, list).results().first();
            return QJsonDocument(result["detours"].toArray()).toJson(QJsonDocument::Compact);
        };
        QCOMPARE(detours({"-n", "4"}, "AC AB CB AC BA BC"),
                 R"([{"disc":3,"extra":"6","first":"1","last":"6","needed":"B","went":"C"}])");
        QCOMPARE(detours({"-n", "2"}, "AB AC BC"), "[]");
        QCOMPARE(detours({"--puzzle", "rings", "-n", "3"}, "-1 +1 -1"),
                 R"([{"disc":null,"extra":"2","first":"2","last":"2","needed":null,"went":null}])");
        QCOMPARE(detours({"-n", "2"}, QByteArray("AB\nBA\n").repeated(150)).count("first"), 100);
    }

    // A file has a row of expected.tsv for each of its runs.
    void everyListGivesItsRows_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QStringList>("rows");
        for (const QString folder :
             {HANOI_TESTS "/check/samples/", HANOI_TESTS "/check/wordings/"}) {
            const QStringList table =
                QString(contents(folder + "expected.tsv")).split(u'\n').mid(1);
            const QStringList files = QDir(folder).entryList({"*.txt"});
            QVERIFY(!files.isEmpty());
            for (const QString& file : files) {
                QStringList flags;
                QStringList rows;
                for (const QString& row : table) {
                    if (row.startsWith(file + '\t')) {
                        flags = row.section(u'\t', 1, 1).split(u' ', Qt::SkipEmptyParts);
                        rows.append(row.section(u'\t', 2));
                    }
                }
                QTest::newRow(qPrintable(file)) << (flags << "--json" << folder + file) << rows;
            }
        }
    }

    void everyListGivesItsRows() {
        QFETCH(QStringList, arguments);
        QFETCH(QStringList, rows);
        if (hanoi::isNotUnicode(contents(arguments.last())))
            HANOI_NEEDS_GB18030();
        const Outcome outcome = check(arguments);
        QStringList found;
        for (const QJsonObject& result : outcome.results())
            found.append(rowOf(result, !rows.value(found.size()).endsWith(u'\t')));
        QCOMPARE(found, rows);
        QCOMPARE(outcome.status, rows.filter("optimal") == rows ? 0 : 1);
    }

    void standardInputGivesEveryKey() {
        const QJsonObject result =
            check({"-", "--json"}, "Two discs\n\nA->C\nC->B\nA->C\nB->C\nbye\n").results().first();
        QCOMPARE(result["file"], "-");
        QCOMPARE(result["n"], 2);
        QCOMPARE(result["verdict"], "longer");
        QCOMPARE(result["moves"], "4");
        QCOMPARE(result["minimum"], "3");
        QVERIFY(result["fault"].isNull());
        QCOMPARE(result["first_detour"], "1");
        QCOMPARE(result["diagnosis"], QJsonArray());
        QCOMPARE(result["skipped"], QJsonArray({1, 7}));
        QVERIFY(result["reading"].toString().contains("A, B and C"));
    }

    void badValuesAreRefused() {
        for (const QStringList& arguments :
             {QStringList{}, {"-", "-n", "65"}, {"-", "--peg-names", "a,b"}}) {
            const Outcome outcome = check(arguments);
            QCOMPARE(outcome.status, 2);
            QCOMPARE(outcome.errors.count('\n'), 1);
        }
    }

    void oneBadFileDoesNotStopAClass() {
        const QTemporaryDir folder;
        QVERIFY(put(folder.filePath("10.txt"), "A->C"));
        QVERIFY(put(folder.filePath("2.png"), "\x89PNG\r\n"));
        QVERIFY(put(folder.filePath("一班/张三.txt"), "A->B"));
        const QString csv = folder.filePath("marks.csv");
        for (int pass = 0; pass < 2; ++pass) {
            const Outcome outcome =
                check({folder.path(), folder.filePath("gone"), "--json", "--csv", csv});
            QCOMPARE(outcome.column("verdict"),
                     QStringList({"unreadable", "optimal", "wrong-peg", "unreadable"}));
            QCOMPARE(outcome.status, 1);
            QVERIFY(contents(csv).contains("张三.txt,1,1,wrong-peg,1,1,"));
        }
    }

    void marksReplaceOnlyAnEmptyFileOrEarlierMarks() {
        const QTemporaryDir folder;
        const QString alice = folder.filePath("alice.csv");
        const QString bob = folder.filePath("bob.txt");
        QVERIFY(put(alice, "n,from,to\n1,A,C\n") && put(bob, "A->C"));
        for (const QStringList& arguments : {QStringList{folder.path(), "--csv", alice},
                                             {"--csv", alice, bob},
                                             {bob, "--csv", bob},
                                             {bob, "--csv", folder.path()}}) {
            const Outcome outcome = check(arguments);
            QCOMPARE(outcome.status, 2);
            QVERIFY2(outcome.errors.contains("left as it is"), outcome.errors);
        }
        QCOMPARE(contents(alice), "n,from,to\n1,A,C\n");
        QCOMPARE(contents(bob), "A->C");

        const QString marks = folder.filePath("marks.txt");
        QVERIFY(put(marks, ""));
        for (int pass = 0; pass < 2; ++pass) {
            QCOMPARE(check({bob, marks, "--csv", marks}).status, 0);
            QCOMPARE(contents(marks).count('\n'), 2);
        }
        const Outcome outcome = check({bob, "--csv", folder.filePath("no/marks.csv")});
        QCOMPARE(outcome.status, 2);
        QVERIFY(outcome.errors.contains("could not be written"));
    }

    void marksThatExcelSavedAgainAreNoStudent_data() {
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<bool>("isReplaced");
        const auto row = [](const char* name, const QByteArray& table, bool isReplaced = true) {
            QTest::newRow(name) << table << isReplaced;
        };
        row("semicolons", "sep=;\r\nfile;run;n;verdict;moves\r\n1.txt;1;3;optimal;7\r\n");
        row("quoted, under a title", "Class 3,,\n\n\"File\",\"Verdict\",\"Feedback\"\n");
        row("GBK", "\xce\xc4\xbc\xfe,\xbd\xe1\xc2\xdb,\xb2\xbd\xca\xfd\r\n");
        row("Unicode text", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
                                QString("文件\t结论\t步数\r\n")));
        row("with her own column", "file,verdict,moves,score\n1.txt,optimal,7,10\n", false);
    }

    void marksThatExcelSavedAgainAreNoStudent() {
        QFETCH(const QByteArray, table);
        QFETCH(const bool, isReplaced);
        if (QLatin1String(QTest::currentDataTag()) == "GBK")
            HANOI_NEEDS_GB18030();
        const QTemporaryDir folder;
        const QString marks = folder.filePath("old.csv");
        QVERIFY(put(folder.filePath("1.txt"), "A->C") && put(marks, table));
        QCOMPARE(check({folder.path(), "--json"}).results().size(), 1);
        const Outcome outcome = check({folder.path(), "--csv", marks});
        QCOMPARE(outcome.status, isReplaced ? 0 : 2);
        QCOMPARE(outcome.errors.contains("\"score\""), !isReplaced);
        QCOMPARE(contents(marks) != table, isReplaced);
    }

    void anEmptyFolderGetsARowUnlessItIsTheClass() {
        const QTemporaryDir folder;
        QVERIFY(put(folder.filePath("ann/.DS_Store"), "x") &&
                put(folder.filePath("bo/1.txt"), "A->C"));
        for (const QStringList& paths :
             {QStringList{folder.path()}, {folder.filePath("ann"), folder.filePath("bo")}}) {
            const Outcome outcome = check(paths + QStringList{"--json"});
            QCOMPARE(outcome.column("verdict"), QStringList({"unreadable", "optimal"}));
            QCOMPARE(outcome.column("message")[0], "The folder is empty.");
            QCOMPARE(outcome.status, 1);
        }
        QCOMPARE(check({folder.filePath("ann")}).status, 2);
    }

    void wildcardsNeedNoShell() {
        const QTemporaryDir folder;
        for (const char* name :
             {"张三.txt", "a[1].TXT", "a1.txt", "b.md", "ann/out.md", "bo/out.md", "cy/in.md"})
            QVERIFY(put(folder.filePath(name), "A->C"));
        const auto files = [&](const QString& pattern) {
            return check({"--json", QDir::toNativeSeparators(pattern)}, {},
                         [&](QProcess& process) { process.setWorkingDirectory(folder.path()); })
                .column("file");
        };
        QCOMPARE(files("*.txt"), QStringList({"a1.txt", "a[1].TXT", "张三.txt"}));
        QCOMPARE(files("a[1]*"), QStringList{"a[1].TXT"});
        QCOMPARE(files("*/out.??"), QStringList({"ann/out.md", "bo/out.md"}));
        QCOMPARE(files(folder.filePath("张?.txt")), QStringList{folder.filePath("张三.txt")});
        QCOMPARE(check({"--json", folder.filePath("*.doc")}).column("verdict"),
                 QStringList{"unreadable"});
    }

    void aFileMayBeNamedLikeAFlag() {
        const QTemporaryDir folder;
        QVERIFY(put(folder.filePath("-2.txt"), "A->C") && put(folder.filePath("-h"), "A->C"));
        const Outcome outcome =
            check({"--json", "--csv", "-1.csv", "--", "-2.txt", "-h"}, {},
                  [&](QProcess& process) { process.setWorkingDirectory(folder.path()); });
        QCOMPARE(outcome.column("file"), QStringList({"-2.txt", "-h"}));
        QCOMPARE(outcome.status, 0);
        QVERIFY(QFile::exists(folder.filePath("-1.csv")));
    }

    void anyOtherPegCanBeTheGoal() {
        QCOMPARE(check({"-", "--json"}, "A->C\nA->B\nC->B").column("verdict")[0], "wrong-peg");
        QCOMPARE(check({"-", "--goal", "any"}, "A->C\nA->B\nC->B").status, 0);
        QVERIFY(check({"--help"}).output.contains("for check also any"));
    }

    void aSummaryIsTrueOfItsWholeGroupAndAsksAboutTheGoal() {
        const QTemporaryDir folder;
        const QList<QByteArray> lists{"A->B\nA->C\nB->C\nA->C\n",
                                      "Hello\n\nA->B\nA->C\nB->C\nA->C\n", "A->B",
                                      "A->C\nA->B\nC->B", "Hello\nA->C\nA->B\nC->B"};
        for (qsizetype at = 0; at < lists.size(); ++at)
            QVERIFY(put(folder.filePath(QString::number(at)), lists[at]));
        const QByteArray output = check({folder.path()}).output;
        const QByteArray summary = output.mid(output.indexOf("Optimal: 0 of 5."));
        QVERIFY2(summary.contains("2 times: Move 4 breaks the rules.") && !summary.contains("line"),
                 summary);
        QVERIFY2(
            summary.contains(
                "3 of 5 lists end on peg B. Was that the goal? If so, check them again with --goal B."),
            summary);
        QVERIFY(QFile::remove(folder.filePath("4")));
        QVERIFY(!check({folder.path()}).output.contains("Was that"));
    }

    void controlCharactersReachNeitherTerminalNorTable() {
        const QTemporaryDir folder;
        QJsonObject attempt =
            QJsonDocument::fromJson(contents(HANOI_TESTS "/saving/formats/version-1.hanoi"))
                .object();
        attempt["name"] = "Eve\x1b[2J\u009b";
        QVERIFY(put(folder.filePath("eve\u009b\u202e.hanoi"), QJsonDocument(attempt).toJson()));
        const QString csv = folder.filePath("marks.csv");
        const QByteArray plain = check({folder.path(), "--csv", csv}).output;
        for (const QByteArray& text : {plain, contents(csv)})
            QVERIFY2(text.contains(R"(eve\x9b\u202e.hanoi)") && text.contains(R"(Eve\x1b[2J\x9b)"),
                     text);
        const Outcome json = check({folder.path(), "--json"});
        QVERIFY2(json.output.contains(R"(eve\u009b\u202e.hanoi)"), json.output);
        QVERIFY(
            check({"-", "--csv", folder.filePath("no/\x1b")}).errors.contains(R"(\x1b could not)"));
    }

#ifdef Q_OS_LINUX
    void everythingHandedInGetsARow() {
        namespace fs = std::filesystem;
        const QTemporaryDir scratch;
        const fs::path folder = fs::path(scratch.path().toStdString()) / "class";
        const fs::path inGbk = folder / "\xd2\xbb\xb0\xe0";
        fs::create_directories(inGbk);
        std::ofstream(inGbk / "\xd5\xc5\xc8\xfd.txt") << "A->C";
        fs::create_symlink("gone", folder / "1-broken");
        fs::create_directory_symlink("..", folder / "2-loop");
        QCOMPARE(mkfifo((folder / "3-pipe").c_str(), 0600), 0);
        const Outcome outcome = check({scratch.filePath("class"), "--json"});
        // The shell hands over the name's own bytes.
        QProcess shell;
        shell.start("sh",
                    {"-c", R"("$0" check "$1"/*/*.txt)", HANOI_CLI, scratch.filePath("class")});
        QVERIFY(shell.waitForFinished());
        fs::remove_all(folder);

        QCOMPARE(shell.exitCode(), 0);
        QCOMPARE(outcome.column("verdict"),
                 QStringList({"unreadable", "unreadable", "unreadable", "optimal"}));
        const QStringList messages = outcome.column("message");
        QVERIFY(messages[0].contains("broken link") && messages[1].contains("already listed") &&
                messages[2].contains("pipe"));
        QCOMPARE(outcome.column("file")[3], scratch.filePath("class/一班/张三.txt"));
    }

    void aListUnderAThousandFoldersIsFound() {
        const QTemporaryDir folder;
        const QString deep = folder.path() + QString("/d").repeated(1000);
        QVERIFY(put(deep + "/1.txt", "A->C"));
        const Outcome outcome = check({folder.path(), "--json"});
        QCOMPARE(QProcess::execute("rm", {"-r", folder.filePath("d")}), 0); // Qt takes seconds.
        QCOMPARE(outcome.column("file"), QStringList{deep + "/1.txt"});
    }

    void aFileThatCannotGrowSaysSo() {
        const QTemporaryDir folder;
        const Outcome outcome =
            check({"-", "--csv", folder.filePath("marks.csv")}, "A->C", [](QProcess& process) {
                process.setChildProcessModifier([] {
                    const rlimit limit{20, 20};
                    setrlimit(RLIMIT_FSIZE, &limit);
                });
            });
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.errors.contains("File too large"), outcome.errors);
        QVERIFY(QDir(folder.path()).isEmpty());
    }
#endif

    void aHugeFileIsRefusedUnread() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("huge.txt"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.resize(qint64{256} * 1024 * 1024 + 1));
        QVERIFY(check({file.fileName()}).output.contains("256 MB"));
    }
};

HANOI_SUITE(TestCheckCommand, QCoreApplication)
#include "support/plain.h"
#include "support/suite.h"
#include "tst_check_command.moc"
