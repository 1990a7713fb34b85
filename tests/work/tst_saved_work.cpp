#include "files/whole_file.h"
#include "saving/attempt_file.h"
#include "saving/attempt_format.h"
#include "support/suite.h"
#include "support/window_driver.h"

#include <QDir>
#include <QJsonArray>
#include <QProcess>
#include <QQmlComponent>
#include <QTemporaryDir>

using namespace hanoi;

namespace {

const QString kSaved = HANOI_TESTS "/saving/formats/version-1.hanoi";

QFileInfoList autosavesIn(const QString& data) {
    return QDir(data + "/work").entryInfoList({"*.json"});
}

void playTwoMoves(Workspace& workspace) {
    workspace.modes()->open("play");
    workspace.session().game().play({0, 0, 2});
    workspace.session().game().play({0, 0, 1});
}

} // namespace

class SavedWorkTest : public QObject {
    Q_OBJECT

private slots:
    void theRealProgramKilledLosesNothing_data() {
        QTest::addColumn<bool>("isCarried");
        QTest::newRow("on the computer") << false;
        QTest::newRow("beside the program") << true;
    }
    void theRealProgramKilledLosesNothing() {
        QFETCH(const bool, isCarried);
        const QTemporaryDir stick;
        const QTemporaryDir home;
        const QString data =
            isCarried ? stick.filePath("hanoilab-data") : home.filePath("hanoilab");
        if (isCarried)
            QVERIFY(QDir().mkdir(data));
        else if (QSysInfo::kernelType() != "linux")
            QSKIP("Only on Linux can the environment move the user's own folders.");
        const QString copy = stick.filePath(QFileInfo(HANOI_WINDOW).fileName());
        QVERIFY(QFile::copy(HANOI_WINDOW, copy));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"})
            environment.insert(name, home.path());
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(copy, {kSaved});
        QTRY_VERIFY_WITH_TIMEOUT(!autosavesIn(data).isEmpty(), 60'000);
        QVERIFY(RecentWork(data).entries().empty());
        program.kill();
        QVERIFY(program.waitForFinished());
        QCOMPARE(QDir(home.path()).isEmpty(), isCarried);

        // The attempt is in a file of her own, so it is listed and not pressed on her.
        WindowDriver ui({1024, 768}, {.dataFolder = data});
        QVERIFY(!ui.find("offer"));
        ui.click("recent");
        QCOMPARE(ui.text("workSummary0"), "张三 · Tower of Hanoi, 3 discs: 3 moves made");
        ui.click("work0");
        QVERIFY(ui.session().game().saved() == *loadAttempt(kSaved));
    }

    void anAutomaticSaveOfTheFirstReleaseIsOffered() {
        const QTemporaryDir data;
        QVERIFY(QDir(data.path()).mkdir("attempts"));
        QVERIFY(QFile::copy(kSaved, data.filePath("attempts/0123.hanoi")));
        WindowDriver ui({1024, 768}, {.dataFolder = data.path()});
        QVERIFY(ui.text("offer").startsWith("张三 · Tower of Hanoi, 3 discs: 3 moves made"));
        for (const char* language : {"en", "zh", "both"}) {
            ui.prefer("language", language);
            ui.photograph(QString("offer-") + language);
        }
        ui.click("resumeOffer");
        QCOMPARE(ui.modeId(), "play");
        QCOMPARE(ui.session().game().movesMade(), 3);
        QCOMPARE(ui.session().game().attempt().movesRecorded(), 5);
        QCOMPARE(ui.session().game().hintsUsed(), 2);
        QVERIFY(!ui.find("offer"));
    }

    void keptWorkOfTheFirstVersionStillOpens() {
        const QTemporaryDir data;
        QVERIFY(QDir(data.path()).mkdir("work"));
        for (const QFileInfo& file : QDir(HANOI_TESTS "/work/version-1").entryInfoList({"*.json"}))
            QVERIFY(QFile::copy(file.filePath(), data.filePath("work/" + file.fileName())));
        QDir::setCurrent(HANOI_TESTS); // The class's folder is named from here.
        Workspace workspace({.dataFolder = data.path()});
        const std::vector<RecentWork::Entry> entries = workspace.recentWork().entries();
        QCOMPARE(entries.size(), 7U);
        for (const RecentWork::Entry& entry : entries) {
            workspace.recent()->reopen(entry.id);
            QCOMPARE(workspace.modes()->currentId(), entry.stored.work.mode);
            // Its base case is n == 0, which only returned, and each call had n - 1.
            QJsonObject expected = entry.stored.work.content;
            if (entry.stored.work.mode == "build")
                expected["more-blanks"] = QJsonArray{1, 0, 0};
            QCOMPARE(std::ranges::count(workspace.recentWork().inHand(), expected, &Work::content),
                     1);
        }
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
        QCOMPARE(Workspace({.dataFolder = data.path(), .readOnly = true}).recent()->offers(), 0);
        {
            Workspace ignoring(storage);
            QCOMPARE(ignoring.recent()->offers(), 2);
            playTwoMoves(ignoring);
        }
        WindowDriver ui({1024, 768}, storage);
        ui.click("discardOffer");
        ui.click("postponeOffer");
        QVERIFY(!ui.find("offer"));
        QTRY_COMPARE(Workspace(storage).recent()->offers(), 2);
    }

    void savedWorkIsNotOfferedAgain() {
        const QTemporaryDir data;
        {
            Workspace workspace({.dataFolder = data.path()});
            playTwoMoves(workspace);
            QTRY_COMPARE(autosavesIn(data.path()).size(), 1);
            workspace.attemptFiles()->setName("李四");
            workspace.attemptFiles()->save({});
            QVERIFY(!workspace.notices()->text().isEmpty());
            workspace.attemptFiles()->save(QUrl::fromLocalFile(data.filePath("mine #1")));
        }
        QCOMPARE(Workspace({.dataFolder = data.path()}).recent()->offers(), 0);
        Workspace workspace;
        workspace.open(data.filePath("mine #1.hanoi"));
        QCOMPARE(workspace.session().game().movesMade(), 2);
        QCOMPARE(workspace.attemptFiles()->name(), "李四");
    }

    void theDialogOutlivesItsButtons() {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(kSaved, folder.filePath("old.hanoi")));
        WindowDriver ui;
        ui.workspace().open(folder.filePath("old.hanoi"));
        QQmlComponent component(qmlEngine(ui.window()),
                                QUrl("qrc:/qt/qml/HanoiLab/shell/AttemptActions.qml"));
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
            QCOMPARE(ui.session().game().movesMade(), 2);
            QVERIFY(!ui.workspace().attemptFiles()->saveFile(path));
        }
        QCOMPARE(*readWhole(path, 1), "{");
    }

    void aFolderThatTakesNoFileGetsANotice() {
        const QTemporaryDir data;
        QVERIFY(writeWhole(data.filePath("work"), "in the way").isEmpty());
        Workspace workspace({.dataFolder = data.path()});
        workspace.choices()->overrideLanguage(Language::English);
        playTwoMoves(workspace);
        QTRY_VERIFY(workspace.notices()->text().contains("not being saved"));
        QVERIFY(!workspace.attemptFiles()->saveFile(data.filePath("work/mine.hanoi")));
        QVERIFY(workspace.notices()->text().contains("could not be written"));

        QVERIFY(QFile::remove(data.filePath("work")));
        workspace.session().game().goTo(1);
        QTRY_COMPARE(autosavesIn(data.path()).size(), 1);
    }
};

HANOI_SUITE(SavedWorkTest, QGuiApplication)
#include "tst_saved_work.moc"
