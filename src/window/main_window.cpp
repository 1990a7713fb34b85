#include "window/main_window.h"

#include "models/shell/workspace.h"
#include "theme/fonts.h"

#include <QGuiApplication>
#include <QQmlExtensionPlugin>
#include <QQuickWindow>
#include <QScreen>

Q_IMPORT_QML_PLUGIN(HanoiLabPlugin)
Q_IMPORT_QML_PLUGIN(HanoiLab_ModelsPlugin)

namespace hanoi {
namespace {

QSize startingSize(const QScreen& screen) {
    const QSize smallestClassroom = QSize(1024, 700) / screen.devicePixelRatio();
    return (screen.availableSize() * 0.9).expandedTo(smallestClassroom);
}

} // namespace

void prepareGraphics() {
    // Without a GPU it starts several times faster than emulated OpenGL, and it redraws only what
    // changed, so it is quick enough with one. Qt's own variables still choose another.
    if (!qEnvironmentVariableIsSet("QT_QUICK_BACKEND") &&
        !qEnvironmentVariableIsSet("QSG_RHI_BACKEND"))
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    // Qt compiles a binding to machine code at its third run, a loss for those that run only at the
    // start.
    if (!qEnvironmentVariableIsSet("QV4_JIT_CALL_THRESHOLD"))
        qputenv("QV4_JIT_CALL_THRESHOLD", "200");
    // The commonest size at 1920×1080, since a font of each size takes time to open.
    QGuiApplication::setFont(interfaceFont(25));
}

MainWindow::MainWindow(Workspace& workspace, QSize size) {
    if (!size.isValid())
        size = startingSize(*QGuiApplication::primaryScreen());
    engine_.addImportPath("qrc:/qt/qml");
    engine_.setInitialProperties({{"workspace", QVariant::fromValue(&workspace)},
                                  {"width", size.width()},
                                  {"height", size.height()}});
    QObject::connect(&workspace, &Workspace::translatorChanged, &engine_, &QQmlEngine::retranslate);
    engine_.load(QUrl("qrc:/qt/qml/HanoiLab/shell/Main.qml"));
    if (window() == nullptr)
        return;
    project(workspace);
    QObject::connect(&workspace, &Workspace::presentingChanged, &engine_,
                     [this, &workspace] { project(workspace); });
    QObject::connect(workspace.choices(), &Preferences::monitorChanged, &engine_,
                     [this, &workspace] {
                         if (workspace.isPresenting())
                             project(workspace);
                     });
}

void MainWindow::project(Workspace& workspace) {
    if (workspace.isPresenting())
        projector_.begin(*window(), workspace.preferences().monitor());
    else
        projector_.end(*window());
}

QQuickWindow* MainWindow::window() const {
    return qobject_cast<QQuickWindow*>(engine_.rootObjects().value(0));
}

} // namespace hanoi
