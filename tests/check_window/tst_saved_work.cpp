#include "files/whole_file.h"
#include "models/saving/saved_work.h"
#include "support/window_driver.h"

#include <QDirIterator>
#include <QProcess>
#include <QQmlComponent>
#include <QTemporaryDir>
#include <QTest>

using namespace hanoi;

namespace {

const QString kSaved = HANOI_TESTS "/saving/formats/version-1.hanoi";

QFileInfoList autosavesIn(const QString& data) {
    return QDir(data + "/attempts").entryInfoList({"*.hanoi"});
}

void playTwoMoves(Workspace& workspace) {
    workspace.setPage(Workspace::Play);
    workspace.session().game().play({0, 0, 2});
    workspace.session().game().play({0, 0, 1});
}

} // namespace

class SavedWorkTest : public QObject {
    Q_OBJECT

private slots:
    void theRealProgramKilledLosesNothing() {
#ifndef Q_OS_LINUX
        QSKIP("Only here can the environment give the program a folder of the test's own.");
#endif
        const QTemporaryDir home;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
            environment.insert(name, home.filePath(name));
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(HANOI_WINDOW, {kSaved});
        const auto data = [&] {
            QDirIterator found(home.path(), {"*.hanoi"}, QDir::Files, QDirIterator::Subdirectories);
            return found.hasNext() ? found.next().section(u'/', 0, -3) : QString();
        };
        QTRY_VERIFY_WITH_TIMEOUT(!data().isEmpty(), 60'000);
        QCOMPARE(Workspace({.dataFolder = data()}).savedWork()->offers(), 0);
        program.kill();
        QVERIFY(program.waitForFinished());

        WindowDriver ui({1024, 768}, {.dataFolder = data()});
        QVERIFY(ui.text("offer").startsWith("张三 · Tower of Hanoi, 3 discs: 3 moves made"));
        for (const char* language : {"en", "zh", "both"}) {
            ui.prefer("language", language);
            ui.photograph(QString("offer-") + language);
        }
        ui.click("resumeOffer");
        QCOMPARE(ui.workspace().page(), Workspace::Play);
        QCOMPARE(ui.session().game().attempt().movesMade(), 3);
        QCOMPARE(ui.session().game().attempt().movesRecorded(), 5);
        QCOMPARE(ui.session().game().hintsUsed(), 2);
        QVERIFY(!ui.find("offer"));
    }

    void anOfferLastsUntilItIsAnswered() {
        const QTemporaryDir data;
        const Storage storage{.dataFolder = data.path()};
        {
            Workspace first(storage);
            Workspace second(storage);
            playTwoMoves(first);
            playTwoMoves(second);
            QTRY_COMPARE(autosavesIn(data.path()).size(), 2);
        }
        QCOMPARE(Workspace({.dataFolder = data.path(), .readOnly = true}).savedWork()->offers(), 0);
        {
            Workspace ignoring(storage);
            QCOMPARE(ignoring.savedWork()->offers(), 2);
            playTwoMoves(ignoring);
        }
        WindowDriver ui({1024, 768}, storage);
        ui.click("discardOffer");
        ui.click("postponeOffer");
        QVERIFY(!ui.find("offer"));
        QCOMPARE(Workspace(storage).savedWork()->offers(), 2);
    }

    void savedWorkIsNotOfferedAgain() {
        const QTemporaryDir data;
        {
            Workspace workspace({.dataFolder = data.path()});
            playTwoMoves(workspace);
            QTRY_COMPARE(autosavesIn(data.path()).size(), 1);
            workspace.savedWork()->setName("李四");
            workspace.savedWork()->save({});
            QVERIFY(!workspace.notice().isEmpty());
            workspace.savedWork()->save(QUrl::fromLocalFile(data.filePath("mine #1")));
        }
        QVERIFY(autosavesIn(data.path()).isEmpty());
        Workspace workspace;
        workspace.open(data.filePath("mine #1.hanoi"));
        QCOMPARE(workspace.session().game().attempt().movesMade(), 2);
        QCOMPARE(workspace.savedWork()->name(), "李四");
    }

    void theDialogOutlivesItsButtons() {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(kSaved, folder.filePath("old.hanoi")));
        WindowDriver ui;
        ui.workspace().open(folder.filePath("old.hanoi"));
        QQmlComponent component(qmlEngine(ui.window()),
                                QUrl("qrc:/qt/qml/HanoiLab/saving/AttemptActions.qml"));
        std::unique_ptr<QObject> row(component.createWithInitialProperties(
            {{"workspace", QVariant::fromValue(&ui.workspace())},
             {"parent", QVariant::fromValue(ui.window()->contentItem())}}));
        QCOMPARE(ui.text("attemptName"), "张三");
        ui.click("saveAttempt");
        row.reset();
        QCOMPARE(ui.text("fileName"), "张三-classic-3.hanoi");
        ui.click("acceptFile");
        QVERIFY(*loadAttempt(folder.filePath("张三-classic-3.hanoi")) == *loadAttempt(kSaved));
    }

    void aDamagedFileChangesNothing() {
        const QTemporaryDir data;
        const QString path = data.filePath("attempts/damaged.hanoi");
        QVERIFY(QDir(data.path()).mkdir("attempts") && writeWhole(path, "{").isEmpty());
        {
            WindowDriver ui({1024, 768}, {.dataFolder = data.path()});
            QVERIFY(ui.text("offer").contains("damaged"));
            QVERIFY(!ui.find("resumeOffer"));
            playTwoMoves(ui.workspace());
            ui.workspace().open(path);
            QVERIFY(ui.text("notice").contains("damaged"));
            QCOMPARE(ui.session().game().attempt().movesMade(), 2);
            QVERIFY(!ui.workspace().savedWork()->saveFile(path));
        }
        QCOMPARE(*readWhole(path, 1), "{");
    }

    void aFolderThatTakesNoFileGetsANotice() {
        const QTemporaryDir data;
        QVERIFY(writeWhole(data.filePath("attempts"), "in the way").isEmpty());
        Workspace workspace({.dataFolder = data.path()});
        workspace.preferences()->overrideLanguage(Language::English);
        playTwoMoves(workspace);
        QTRY_VERIFY(workspace.notice().contains("not being saved"));
        QVERIFY(!workspace.savedWork()->saveFile(data.filePath("attempts/mine.hanoi")));
        QVERIFY(workspace.notice().contains("could not be written"));

        QVERIFY(QFile::remove(data.filePath("attempts")));
        workspace.session().game().goTo(1);
        QTRY_COMPARE(autosavesIn(data.path()).size(), 1);
    }
};

QTEST_MAIN(SavedWorkTest)
#include "tst_saved_work.moc"
