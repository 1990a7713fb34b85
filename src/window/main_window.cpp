#include "window/main_window.h"

#include "models/workspace.h"
#include "theme/fonts.h"

#include <QGuiApplication>
#include <QQmlExtensionPlugin>
#include <QQuickWindow>
#include <QScreen>

Q_IMPORT_QML_PLUGIN(HanoiLabPlugin)
Q_IMPORT_QML_PLUGIN(HanoiLab_ModelsPlugin)

namespace hanoi {

void prepareGraphics() {
    // Without a GPU it starts several times faster than emulated OpenGL, and it redraws only what
    // changed, so it is quick enough with one. Qt's own variables still choose another.
    if (!qEnvironmentVariableIsSet("QT_QUICK_BACKEND") &&
        !qEnvironmentVariableIsSet("QSG_RHI_BACKEND"))
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    QGuiApplication::setFont(interfaceFont(18));
}

MainWindow::MainWindow(Workspace& workspace, QSize size) {
    if (!size.isValid())
        size = (QGuiApplication::primaryScreen()->availableSize() * 0.9).expandedTo({1024, 700});
    engine_.addImportPath("qrc:/qt/qml");
    engine_.setInitialProperties({{"workspace", QVariant::fromValue(&workspace)},
                                  {"width", size.width()},
                                  {"height", size.height()}});
    QObject::connect(&workspace, &Workspace::languageChanged, &engine_, &QQmlEngine::retranslate);
    engine_.load(QUrl("qrc:/qt/qml/HanoiLab/shell/Main.qml"));
}

QQuickWindow* MainWindow::window() const {
    return qobject_cast<QQuickWindow*>(engine_.rootObjects().value(0));
}

} // namespace hanoi
