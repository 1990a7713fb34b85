#include "files/data_folder.h"
#include "files/whole_file.h"
#include "models/common/folder_browser.h"
#include "models/modes/lessons/lessons_mode.h"
#include "saving/level_progress.h"
#include "support/suite.h"
#include "support/window_driver.h"

#include <QDir>
#include <QTemporaryDir>

using namespace hanoi;

// The folder hanoilab-data, on a stick that comes and goes.
class UsbStickTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> desk_;

    QString stick() const { return desk_->filePath("U 盘"); }
    QString data() const { return stick() + "/hanoilab-data"; }
    Storage storage() const { return {data(), data()}; }
    QFileInfoList work() const { return QDir(data() + "/work").entryInfoList({"*.json"}); }

    static void play(Workspace& workspace, Move move) {
        workspace.modes()->open("play");
        workspace.session().game().play(move);
    }

    // Each of the four things that are stored says that it is not, and the class goes on.
    void verifyNothingIsSaved(const QString& why) {
        Workspace workspace(storage());
        workspace.choices()->overrideLanguage(Language::English);
        const auto notice = [&] { return workspace.notices()->text(); };
        workspace.choices()->setProperty("theme", "dark");
        QVERIFY2(notice().contains("Your choices cannot be saved"), qPrintable(notice()));
        auto& lessons = workspace.modes()->made<LessonsMode>("lessons");
        lessons.openLesson("rules");
        lessons.player()->goToPage(2);
        QVERIFY2(notice().contains("Your place in the lesson is not saved"), qPrintable(notice()));
        play(workspace, {0, 0, 2});
        QTRY_VERIFY(notice().contains("Your work is not being saved") && notice().contains(why));
        play(workspace, {0, 0, 1});
        QCOMPARE(workspace.session().game().movesMade(), 2);
        LevelProgress progress(data(), false);
        QVERIFY(progress.award("Ann", "one", 3).brief(Language::English).contains(why));
        QCOMPARE(progress.starsOf("Ann", "one"), 3);
    }

private slots:
    void init() {
        desk_.emplace();
        QVERIFY(QDir().mkpath(data()));
#ifdef Q_OS_WIN
        _wputenv_s(L"HANOI_PROGRAM_FOLDER", stick().toStdWString().c_str());
#else
        qputenv("HANOI_PROGRAM_FOLDER", stick().toUtf8());
#endif
    }

    void dialogsBeginInTheFolderWhileItIsThere() {
        Workspace workspace(storage());
        const auto suggested = [&] {
            return QFileInfo(workspace.attemptFiles()->suggestedFile().toLocalFile()).path();
        };
        QCOMPARE(suggested(), data());
        QCOMPARE(FolderBrowser().folder(), QDir::toNativeSeparators(data()));
        QVERIFY(QDir(data()).removeRecursively());
        QCOMPARE(carriedFolder(), "");
        QVERIFY(QFileInfo(suggested()).isDir());
    }

    void aStickThatIsPulledOutIsNotMadeAgainOnTheComputer() {
        QVERIFY(QDir(data()).removeRecursively());
        verifyNothingIsSaved("put the stick back");
        QVERIFY(QDir(stick()).isEmpty());
    }

    void aReadOnlyStickGivesNotices() {
        QVERIFY(QFile::setPermissions(data(), QFile::ReadOwner | QFile::ExeOwner));
        const auto restore = qScopeGuard([this] {
            QFile::setPermissions(data(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        });
        // Permissions stop neither root nor Windows, so there something stands in each file's way.
        if (QDir(data()).mkdir("settings.ini")) {
            QVERIFY(QDir(data()).mkdir("levels.json.lock"));
            for (const char* name : {"/work", "/lessons"})
                QVERIFY(writeWhole(data() + name, "in the way").isEmpty());
        }
        verifyNothingIsSaved(QDir::toNativeSeparators(data()));
    }

    void workIsSavedAgainWhenTheStickIsBack() {
        Workspace workspace(storage());
        workspace.choices()->overrideLanguage(Language::English);
        const QString pocket = desk_->filePath("pocket");
        QVERIFY(QDir().rename(stick(), pocket));
        play(workspace, {0, 0, 2});
        QTRY_VERIFY(workspace.notices()->text().contains("put the stick back"));
        QVERIFY(QDir().rename(pocket, stick()));
        play(workspace, {0, 0, 1});
        QTRY_COMPARE(work().size(), 1);
    }

    void workInHandWhenTheStickLeftIsOfferedOnTheNextComputer() {
        {
            Workspace workspace(storage());
            play(workspace, {0, 0, 2});
        }
        QCOMPARE(work().size(), 1);
        QVERIFY(writeWhole(work().front().filePath() + ".lock",
                           "4242\nhanoilab\nwhiteboard\nanother-machine\nanother-boot\n")
                    .isEmpty());
        QCOMPARE(Workspace(storage()).recent()->offers(), 1);
    }
};

HANOI_SUITE(UsbStickTest, QGuiApplication)
#include "tst_usb_stick.moc"
