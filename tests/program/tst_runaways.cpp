#include "program/programs.h"
#include "support/process.h"
#include "support/suite.h"

#include <QDir>
#include <QProcess>

using namespace hanoi;
using program::Ending;

// Harmless programs that would not end by themselves.
class RunawaysTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder;

    // It leaves for a session of its own, and then adds to a file for half a minute.
    QString startsAChild(const QString& name, const QString& andThen) const {
        return QString(R"py(import subprocess, sys, os
beat = "import time\nfor _ in range(3000):\n    open(r'%1', 'a').write('.')\n    time.sleep(0.01)"
subprocess.Popen([sys.executable, "-c", beat], start_new_session=True)
while not os.path.exists(r'%1'):
    pass
%2
)py")
            .arg(folder.filePath(name), andThen);
    }

    bool beats(const QString& name) const {
        const qint64 before = QFileInfo(folder.filePath(name)).size();
        QTest::qWait(250);
        return QFileInfo(folder.filePath(name)).size() > before;
    }

private slots:
    void initTestCase() { HANOI_NEEDS(PYTHON); }

    void eachIsStoppedWithItsReason_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("ending");
        const auto add = [](const char* name, const char* text, Ending ending) {
            QTest::newRow(name) << text << int(ending);
        };
        add("Python loops", "while True: pass", Ending::OutOfTime);
        add("C loops", "int main() { for (;;) {} }", Ending::OutOfTime);
        add("Python prints", "while True: print('A -> C' * 9999)", Ending::PrintsTooMuch);
        add("C prints", "int main() { for (;;) printf(\"%60000s\", \"A -> C\"); }",
            Ending::PrintsTooMuch);
        add("Python eats", "kept = []\nwhile True: kept.append(bytes(1 << 28))",
            Ending::OutOfMemory);
        add("C++ eats", "#include <new>\nint main() { for (;;) new char[1 << 28]; }",
            Ending::OutOfMemory);
        add("Python recurs", "def f(): f()\nf()", Ending::Overflow);
        add("C recurs", "void f() { f(); }\nint main() { f(); }", Ending::Overflow);
    }
    void eachIsStoppedWithItsReason() {
        QFETCH(QString, text);
        QFETCH(int, ending);
        if (text.contains("main()"))
            HANOI_NEEDS("gdb");
#ifdef HANOI_UNDER_WINE
        if (ending == int(Ending::OutOfMemory))
            QSKIP("Wine does not keep a job to its limit on memory.");
#endif
        const int patience = ending == int(Ending::OutOfTime) ? 500 : 60'000;
        QCOMPARE(
            int(trialOf(text, {}, {.milliseconds = patience, .outputMegabytes = 1, .steps = 50})
                    .ending),
            ending);
    }

    void aProgramThatKeepsAskingForSizesIsJudgedOnTheFirst() {
        HANOI_NEEDS("gdb");
        const program::Trial trial = trialOf(R"(#include <stdio.h>
void h(int n, char a, char b, char c) {
    if (n) { h(n - 1, a, c, b); printf("%c -> %c\n", a, c); h(n - 1, b, a, c); }
}
int main() {
    int n;
    while (scanf("%d", &n))
        h(n, 'A', 'B', 'C');
})",
                                             {}, {.outputMegabytes = 1, .steps = 200});
        QCOMPARE(trial.verdict(), "optimal");
    }

    void aChildDoesNotOutliveTheRun() {
        QCOMPARE(trialOf(startsAChild("ended", "")).verdict(), "no-moves");
        QVERIFY(!beats("ended"));
#ifdef Q_OS_UNIX
        const QString forks = QString(R"(#include <stdio.h>
#include <poll.h>
#include <unistd.h>
int main() {
    if (fork() == 0 && setsid() > 0)
        for (int i = 0; i < 3000; ++i) { FILE* f = fopen("%1", "a"); fputc('.', f); fclose(f); poll(0, 0, 10); }
    while (access("%1", F_OK) != 0) poll(0, 0, 10);
})")
                                  .arg(folder.filePath("forked"));
        QCOMPARE(trialOf(forks).verdict(), "no-moves");
        QVERIFY(!beats("forked"));
#endif
    }

    void aCancelledRunLeavesNothing() {
        const QString text = startsAChild(
            "cancelled", QString("open(r'%1', 'w').write(os.getcwd())\nwhile True: pass")
                             .arg(folder.filePath("place")));
        QFile place(folder.filePath("place"));
        QVERIFY(!program::tryProgram({text}, {*check::settingFor(Request())},
                                     [&](double) { return place.size() == 0; },
                                     {.milliseconds = 60'000}));
        QVERIFY(!beats("cancelled"));
        QVERIFY(place.open(QIODevice::ReadOnly));
        QVERIFY(!QDir(QString::fromUtf8(place.readAll())).exists());
    }

    void nothingOutlivesHanoiLabItself() {
        QProcess tracer;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TMPDIR", folder.path());
        tracer.setProcessEnvironment(environment);
        tracer.start(HANOI_CLI,
                     {"trace", fileWith(folder, "killed.py",
                                        startsAChild("killed", "while True: pass").toUtf8())});
        QTRY_VERIFY_WITH_TIMEOUT(beats("killed"), 20'000);
        tracer.kill();
        QVERIFY(tracer.waitForFinished());
        QTRY_VERIFY(!beats("killed"));
    }
};

HANOI_SUITE(RunawaysTest, QCoreApplication)
#include "tst_runaways.moc"
