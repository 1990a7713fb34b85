#include <QImage>
#include <QProcess>
#include <QSettings>
#include <QTemporaryDir>

// The flags of the hanoilab program itself.
class ProgramTest : public QObject {
    Q_OBJECT

    struct Run {
        int status;
        QString output;
        QString errors;
    };

    Run run(const QString& arguments, const QString& platform = "offscreen") {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", platform);
        environment.insert("XDG_CONFIG_HOME", home_.filePath("config"));
        environment.insert("XDG_DATA_HOME", home_.filePath("data"));
        environment.insert("XDG_RUNTIME_DIR", home_.path());
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(home_.path());
        process.start(HANOI_WINDOW, arguments.split(u' '));
        process.waitForFinished(120'000);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError()};
    }

    QImage picture(const QString& arguments) {
        const Run result = run(arguments + " --size 1024x768 --screenshot shot.png");
        return result.status == 0 ? QImage(home_.filePath("shot.png")) : QImage();
    }

    QTemporaryDir home_;

private slots:
    void refusesABadFlagInOneLineWithoutADisplay_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("mentions");
        QTest::newRow("size") << "-n 65"
                              << "0 to 64";
        QTest::newRow("step") << "-n 3 --step 8"
                              << "0 to 7";
        QTest::newRow("mode") << "--mode dance"
                              << "watch";
        QTest::newRow("lesson") << "--lesson bronze"
                                << "rules | pattern";
        QTest::newRow("page") << "--lesson rules --page 61"
                              << "1 to 10";
        QTest::newRow("page alone") << "--page 2"
                                    << "--lesson";
        QTest::newRow("edit alone") << "--edit"
                                    << "--edit needs --lesson";
        QTest::newRow("edit no lesson") << "--edit " HANOI_TESTS "/work/version-1/play.json"
                                        << "not a lesson";
        QTest::newRow("window") << "--size 10x10"
                                << "800x600";
        QTest::newRow("picture") << "--screenshot a.bmp"
                                 << ".png";
        QTest::newRow("flag") << "--colour"
                              << "--present";
        QTest::newRow("file") << "absent.hanoi"
                              << "absent.hanoi";
        QTest::newRow("table")
            << "--puzzle double-ordered --start 14,13,12,11,10,9,8,7,6,5,4,3,2/1/"
            << "6 pairs";
    }
    void refusesABadFlagInOneLineWithoutADisplay() {
        QFETCH(QString, arguments);
        QFETCH(QString, mentions);
        const Run result = run("--lang en " + arguments, "no-such-platform");
        QCOMPARE(result.status, 2);
        QCOMPARE(result.errors.count(u'\n'), 1);
        QVERIFY2(result.errors.contains(mentions), qPrintable(result.errors));
        QCOMPARE(result.output, "");
    }

    void givesHelpAndItsVersionWithoutADisplay() {
        QVERIFY(run("--help --lang zh", "no-such-platform").output.contains("全屏投影"));
        QVERIFY(run("--version", "no-such-platform").output.startsWith("hanoilab 0."));
    }

    void aScreenshotFollowsTheFlagsAndStoresNothing() {
        const QImage start = picture("-n 4 --lang en");
        QCOMPARE(start.size(), QSize(1024, 768));
        QCOMPARE(picture("-n 4 --lang en --step 0"), start);
        for (const char* other :
             {"-n 4 --lang zh", "-n 4 --lang en --step 6", "-n 4 --lang en --mode play",
              "-n 4 --lang en --present", "--lesson rules --page 4 --edit"}) {
            const QImage image = picture(other);
            QCOMPARE(image.size(), start.size());
            QVERIFY2(image != start, other);
        }
        QVERIFY(!QFile::exists(home_.filePath("config")));
        QVERIFY(!QFile::exists(home_.filePath("data")));
    }

    void saysWhyAScreenshotCannotBeWritten() {
        const Run result = run("-n 1 --lang en --screenshot absent/shot.png");
        QCOMPARE(result.status, 2);
        QVERIFY(result.errors.contains("could not be written"));
    }
};

HANOI_SUITE(ProgramTest, QCoreApplication)
#include "support/suite.h"
#include "tst_program.moc"
