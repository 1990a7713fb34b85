#include "app/launch.h"
#include "app/resident.h"
#include "files/data_folder.h"
#include "files/whole_file.h"
#include "models/modes/check/check_mode.h"
#include "options/console.h"
#include "options/runtime.h"
#include "window/main_window.h"
#include "window/wake_lock.h"

#include <QBuffer>
#include <QFileOpenEvent>
#include <QGuiApplication>
#include <QIcon>
#include <QQuickWindow>
#include <QStandardPaths>
#include <QThreadPool>

namespace hanoi {
namespace {

// macOS hands over a file that was double-clicked as an event, and not as an argument.
class Application : public QGuiApplication {
public:
    using QGuiApplication::QGuiApplication;

    QPointer<Workspace> workspace;

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::FileOpen && workspace)
            workspace->open(static_cast<QFileOpenEvent*>(event)->file());
        return QGuiApplication::event(event);
    }
};

Phrase saveScreenshot(QQuickWindow& window, Workspace& workspace, const QString& path) {
    constexpr int kSettlingTime = 250;
    do {
        QEventLoop settling;
        QTimer::singleShot(kSettlingTime, &settling, &QEventLoop::quit);
        settling.exec();
    } while (workspace.session().tables().isRunning() ||
             workspace.modes()->made<CheckMode>("check").percent() >= 0);
    QBuffer picture;
    window.grabWindow().save(&picture, "PNG");
    return writeWhole(path, picture.data());
}

int openWindow(Application& application, const Arguments& arguments, const Launch& launch) {
    prepareGraphics();
    const QString carried = carriedFolder();
    const auto folder = [&](QStandardPaths::StandardLocation usual) {
        return carried.isEmpty() ? QStandardPaths::writableLocation(usual) : carried;
    };
    Workspace workspace({folder(QStandardPaths::AppConfigLocation),
                         folder(QStandardPaths::AppDataLocation), !launch.screenshot.isEmpty()});
    carryOut(launch, workspace);
    application.workspace = &workspace;
    const MainWindow main(workspace, launch.size);
    if (main.window() == nullptr)
        return 1;
    // These can wait for the first frame.
    QObject::connect(
        main.window(), &QQuickWindow::frameSwapped, qGuiApp,
        [&] {
            QGuiApplication::setWindowIcon(QIcon(":/icons/hanoilab.svg"));
            if (!carried.isEmpty())
                QThreadPool::globalInstance()->start(readProgramIntoMemory);
        },
        Qt::SingleShotConnection);
    if (launch.screenshot.isEmpty()) {
        const WakeLock wakeLock(workspace);
        return QGuiApplication::exec();
    }
    if (launch.size.isValid()) {
        // A picture of a presentation has the size that was asked for, not the screen's.
        main.window()->showNormal();
        main.window()->resize(launch.size);
    }
    const Phrase failure = saveScreenshot(*main.window(), workspace, launch.screenshot);
    return failure.isEmpty() ? 0 : refuse(arguments, failure);
}

int start(int argc, char** argv) {
    auto console = std::make_optional<Console>();
    const Arguments arguments(programArguments("hanoilab", argc, argv), windowFlags(), true);
    if (!arguments.error().isEmpty())
        return refuse(arguments, arguments.error());
    if (arguments.has("help") || arguments.has("version")) {
        const QString version = "hanoilab " + versionNumber() + '\n';
        writeText(
            stdout,
            (arguments.has("help") ? windowHelp(arguments.language()) : version).toStdString());
        return 0;
    }
    const auto launch = readLaunch(arguments);
    if (!launch)
        return refuse(arguments, launch.error());
    // The prompt that started the window goes on, and may be closed without closing the window.
    if (launch->screenshot.isEmpty())
        console.reset();
    prepareScaling();
    QGuiApplication::setDesktopFileName("hanoilab");
    Application application(argc, argv);
    return openWindow(application, arguments, *launch);
}

} // namespace
} // namespace hanoi

int main(int argc, char* argv[]) {
    return hanoi::leaveWith(hanoi::start(argc, argv));
}
