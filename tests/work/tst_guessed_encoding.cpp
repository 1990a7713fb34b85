#include "files/whole_file.h"
#include "support/process.h"
#include "support/suite.h"
#include "support/window_driver.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace hanoi;

class GuessedEncodingTest : public QObject {
    Q_OBJECT

private slots:
    void bothProgramsSayThatAFileWasNotUnicode_data() {
        QTest::addColumn<QString>("original");
        QTest::addColumn<QString>("command");
        QTest::newRow("attempt") << "saving/formats/version-1.hanoi"
                                 << "check";
        QTest::newRow("lesson") << "lesson/version-1.json"
                                << "lesson";
    }

    void bothProgramsSayThatAFileWasNotUnicode() {
        HANOI_NEEDS_GB18030();
        QFETCH(QString, original);
        QFETCH(QString, command);
        const QTemporaryDir folder;
        const QString path = folder.filePath(original.section(u'/', -1));
        const QByteArray utf8 = *readWhole(HANOI_TESTS "/" + original, 1);
        // Every Chinese character becomes 盘, in GB18030.
        QByteArray guessed = QString::fromUtf8(utf8).toLatin1().replace('?', "\xc5\xcc");
        for (const QByteArray& bytes : {utf8, guessed}) {
            QVERIFY(writeWhole(path, bytes).isEmpty());
            Workspace workspace;
            workspace.open(path);
            QCOMPARE(workspace.notices()->text().startsWith("This file is not Unicode"),
                     bytes == guessed);
            QProcess cli;
            cli.start(HANOI_CLI, {command, "--lang", "en", path});
            QVERIFY(cli.waitForFinished());
            QCOMPARE(cli.readAllStandardOutput().contains("save it as UTF-8"), bytes == guessed);
        }
    }
};

HANOI_SUITE(GuessedEncodingTest, QGuiApplication)
#include "tst_guessed_encoding.moc"
