#include "core/request.h"
#include "frames.h"
#include "models/modes/check/check_mode.h"
#include "models/modes/program/program_mode.h"
#include "models/shell/workspace.h"
#include "text/numbers.h"
#include "window/main_window.h"

#include <QGuiApplication>
#include <QPropertyAnimation>
#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace hanoi;
using namespace hanoi::bench;

namespace {

// Milliseconds to go to a random move, with every model and every binding updated.
double seekTime(Transport& replay, QQuickWindow& window) {
    QRandomGenerator random(1);
    std::vector<double> times;
    for (int round = 0; round < 200; ++round) {
        const Count move = shareOf(replay.cursor()->recursion()->moves(), random.generateDouble());
        QElapsedTimer clock;
        clock.start();
        replay.seek(move);
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
        window.update();
        waitForFrame(window);
    }
    return percentile(times, 50);
}

double idleFrames(QQuickWindow& window) {
    wait(2000);
    int frames = 0;
    const QObject listener;
    QObject::connect(&window, &QQuickWindow::frameSwapped, &listener, [&] { ++frames; });
    wait(3000);
    return frames;
}

double playBack(Transport& replay, int moves) {
    for (int move = 0; move < moves; ++move) {
        replay.step(Stride::Move, true);
        if (move % 20 == 0)
            wait(0);
    }
    return moves;
}

// The slow frames while a list of moves is checked again and again, or while its lines race past.
int reportListFrames(Workspace& workspace, QQuickWindow& window, const QString& file,
                     bool scrolling) {
    CheckMode& check = workspace.modes()->made<CheckMode>("check");
    workspace.modes()->open("check");
    if (!scrolling) {
        const QObject listener;
        QObject::connect(
            &check, &CheckMode::percentChanged, &listener,
            [&] {
                if (check.percent() < 0)
                    check.openFile(file);
            },
            Qt::QueuedConnection);
        check.openFile(file);
        return reportSlowFrames(window);
    }
    check.openFile(file);
    while (check.percent() >= 0)
        wait(10);
    QPropertyAnimation scroll(window.findChild<QObject*>("lines"), "contentY");
    scroll.setStartValue(30'000'000.0);
    scroll.setEndValue(30'025'000.0);
    scroll.setDuration(10'000);
    scroll.start();
    return reportSlowFrames(window);
}

// The slow frames while a game is won over and over, each time as the stars have nearly fallen.
int reportCelebration(Game& game, QQuickWindow& window) {
    while (game.distance() > 1)
        game.play(*game.plan()->nextMove());
    const Move last = *game.plan()->nextMove();
    game.play(last);
    QTimer again;
    QObject::connect(&again, &QTimer::timeout, [&] {
        game.goTo(game.movesMade() - 1);
        game.play(last);
    });
    again.start(2200);
    return reportSlowFrames(window);
}

// Milliseconds from Run until the first frame of the run is shown.
int reportRun(Workspace& workspace, QQuickWindow& window, const QString& file) {
    workspace.open(file);
    ProgramMode& mode = workspace.modes()->made<ProgramMode>("program");
    wait(1000);
    QElapsedTimer clock;
    clock.start();
    mode.agreeAndRun();
    while (!mode.trial())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    waitForFrame(window);
    return mode.isRight() ? report(static_cast<double>(clock.nsecsElapsed()) / 1e6) : 1;
}

} // namespace

// bench_window start|home|seek|idle|frames|won|moves|check|scroll|run PUZZLE SIZE [MOVES|FILE|map]
int main(int argc, char* argv[]) {
    prepareScaling();
    const QGuiApplication application(argc, argv);
    const QStringList arguments = QGuiApplication::arguments();
    const QString& what = arguments.at(1);
    prepareGraphics();
    const QTemporaryDir storage;
    Workspace workspace({storage.path(), storage.path()});
    workspace.session().setProblem(
        *resolve({.puzzle = arguments.at(2).toStdString(), .size = arguments.at(3).toStdString()}));
    workspace.choices()->setShowMap(arguments.value(4) == "map");
    workspace.modes()->open(what == "home" ? "lessons" : what == "won" ? "play" : "watch");
    const MainWindow main(workspace, windowSize());
    QQuickWindow& window = *main.window();
    Transport& replay = workspace.session().replay();
    waitForFrame(window);
    if (what == "seek")
        return report(seekTime(replay, window));
    if (what == "idle")
        return report(idleFrames(window));
    if (what == "moves")
        return report(playBack(replay, arguments.at(4).toInt()));
    if (what == "check" || what == "scroll")
        return reportListFrames(workspace, window, arguments.at(4), what == "scroll");
    if (what == "run")
        return reportRun(workspace, window, arguments.at(4));
    if (what == "won")
        return reportCelebration(workspace.session().game(), window);
    if (what != "frames")
        return report(0);
    workspace.choices()->setSpeed(4);
    // A short solution is played over and over.
    QObject::connect(
        &replay, &Transport::playingChanged, &window,
        [&] {
            if (!replay.isPlaying())
                replay.play();
        },
        Qt::QueuedConnection);
    replay.play();
    return reportSlowFrames(window);
}
