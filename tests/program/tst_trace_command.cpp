#include "program/programs.h"
#include "support/plain.h"
#include "support/process.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace hanoi;

class TraceCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder;

    static QList<QJsonObject> eventsOf(const Finished& run) {
        QList<QJsonObject> events;
        for (const QString& line : run.output.split(u'\n', Qt::SkipEmptyParts))
            events.append(QJsonDocument::fromJson(line.toUtf8()).object());
        return events;
    }

    static Finished trace(const QString& file, const QStringList& flags = {}) {
        return runProgram(HANOI_CLI, QStringList{"trace", file, "--json", "--lang", "en"} + flags);
    }

private slots:
    void initTestCase() {
        HANOI_NEEDS(PYTHON);
        HANOI_NEEDS("gdb");
    }

    void everySampleGetsItsVerdictAndItsLine_data() {
        QTest::addColumn<QStringList>("row");
        QFile table(HANOI_TESTS "/program/samples/expected.tsv");
        QVERIFY(table.open(QIODevice::ReadOnly));
        table.readLine();
        while (!table.atEnd()) {
            const QStringList row = QString::fromUtf8(table.readLine()).remove(u'\n').split(u'\t');
            // These take seconds each, and have nothing that other tests lack.
            if (isThorough() ||
                !(row[0].startsWith("streams-") || row[0] == "spins.c" || row[0] == "rings.c"))
                QTest::newRow(qPrintable(row[0])) << row;
        }
    }
    void everySampleGetsItsVerdictAndItsLine() {
        QFETCH(QStringList, row);
        if (isNotUnicode(contents(copyOfSample(row[0], folder))))
            HANOI_NEEDS_GB18030();
        const Finished run = trace(copyOfSample(row[0], folder),
                                   QProcess::splitCommand(row[1].replace(u'\'', u'"')));
        const QJsonObject end = eventsOf(run).value(eventsOf(run).size() - 1);
        QCOMPARE(end["event"].toString(), "end");
        const QString verdict = end["verdict"].toString();
        const QStringList failing{"longer",  "wrong-peg",    "unfinished",
                                  "illegal", "wrong-labels", "never-ends"};
        QCOMPARE(row[2] == "wrong" && failing.contains(verdict) ? "wrong" : verdict, row[2]);
        QCOMPARE(run.status, verdict == "optimal" ? 0 : 1);
        QCOMPARE(end["culprit"].isNull(), row[3].isEmpty() && row[4].isEmpty());
        if (!row[3].isEmpty())
            QCOMPARE(end["culprit"]["part"].toString(), row[3]);
        if (!row[4].isEmpty())
            QCOMPARE(end["culprit"]["line"].toInt(), row[4].toInt());
    }

    void eventsComeInTheOrderOfTheRun() {
        QStringList told;
        for (const QJsonObject& event :
             eventsOf(trace(copyOfSample("helper-gbk.c", folder), {"-n", "2"}))) {
            const QString kind = event["event"].toString();
            QStringList values;
            for (const QJsonValue value : event["arguments"].toObject())
                values.append(value.toString());
            if (kind == "call" || kind == "move")
                told.append(event[kind == "call" ? "function" : "move"].toString() +
                            values.join("") + u'@' + QString::number(event["line"].toInt()));
            else
                told.append(kind);
        }
        // JSON has the arguments by name: n, one, three, two.
        QCOMPARE(told.join(u' '),
                 "hanoi2'A''C''B'@23 hanoi1'A''B''C'@14 move'A''B'@11 AB@6 return return "
                 "move'A''C'@15 AC@6 return "
                 "hanoi1'B''C''A'@16 move'B''C'@11 BC@6 return return return end");
    }

    void theVerdictCoversWhatTheTraceDoesNot() {
        const auto events = eventsOf(trace(copyOfSample("prompt.py", folder), {"-n", "12"}));
        QCOMPARE(std::ranges::count(events, QJsonValue("move"),
                                    [](const QJsonObject& each) { return each["event"]; }),
                 4095);
        QVERIFY(events[events.size() - 2]["line"].isNull());
        QVERIFY(events.back()["cut"].toBool());
        QCOMPARE(events.back()["verdict"].toString(), "optimal");
        QVERIFY(events.back()["message"].toString().contains("The trace stops after 5,000 steps."));
    }

    void aProgramCopiedFromAWebPageRuns() {
        const QString text = QString(program::readSource(copyOfSample("prompt.py", folder))->text)
                                 .replace(u' ', QChar::Nbsp)
                                 .replace("\n", "\r\n");
        QCOMPARE(trace(fileWith(folder, "copied.py", "\xef\xbb\xbf" + text.toUtf8())).status, 0);
    }

    void aMissingToolIsNamed() {
        QProcess process;
        QProcessEnvironment bare = QProcessEnvironment::systemEnvironment();
        // On Windows the program's own libraries are found by the PATH too.
        QStringList folders = bare.value("PATH").split(QDir::listSeparator());
        folders.removeIf([](const QString& each) {
            return !QStandardPaths::findExecutable("g++", {each}).isEmpty() ||
                   !QStandardPaths::findExecutable("gdb", {each}).isEmpty();
        });
        bare.insert("PATH", folders.join(QDir::listSeparator()));
        process.setProcessEnvironment(bare);
        process.start(HANOI_CLI,
                      {"trace", copyOfSample("streams.cpp", folder), "--json", "--lang", "en"});
        const QJsonObject end = eventsOf(finish(process)).value(0);
        QCOMPARE(end["verdict"].toString(), "not-run");
        QVERIFY(end["message"].toString().contains("g++ and gdb"));
    }

    void badInputIsRefusedWithItsCause() {
        const QString right = copyOfSample("prompt.py", folder);
        for (const auto& [arguments, cause] : QList<std::pair<QStringList, QString>>{
                 {{folder.filePath("absent.py")}, "absent.py"},
                 {{fileWith(folder, "Hanoi.java", "class Hanoi {}")}, ".py, .c or .cpp"},
                 {{fileWith(folder, "long.py", QByteArray(100'001, '#'))}, "100,000 characters"},
                 {{fileWith(folder, "binary.c", QByteArray(99, '\1') + '\0')}, "binary"},
                 {{right, "-n", "17"}, "100,000 moves"},
                 {{right, "-n", "0"}, "at least 1"}}) {
            const Finished run = trace(arguments[0], arguments.mid(1));
            QCOMPARE(run.status, 2);
            QVERIFY2(run.errors.contains(cause) || run.errors.contains(QString(cause).remove(u',')),
                     qPrintable(run.errors));
        }
    }

    void noOtherCommandRunsCode() {
        const QString mark = folder.filePath("it-ran");
        const QString file = fileWith(folder, "marks.py", "open(r'" + mark.toUtf8() + "', 'w')\n");
        QCOMPARE(runProgram(HANOI_CLI, {"check", file}).status, 1);
        QCOMPARE(runProgram(HANOI_CLI, {"lesson", file}).status, 2);
        QVERIFY(!QFile::exists(mark));
        trace(file);
        QVERIFY(QFile::exists(mark));
    }
};

HANOI_SUITE(TraceCommandTest, QCoreApplication)
#include "tst_trace_command.moc"
