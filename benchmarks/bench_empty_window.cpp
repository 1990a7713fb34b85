#include "frames.h"

#include <QGuiApplication>
#include <QQmlApplicationEngine>

// An empty Qt Quick Controls window on the renderer that Hanoi Lab uses.
int main(int argc, char* argv[]) {
    using namespace hanoi::bench;
    const QGuiApplication application(argc, argv);
    QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    QQmlApplicationEngine engine;
    engine.setInitialProperties(
        {{"width", windowSize().width()}, {"height", windowSize().height()}});
    engine.loadData("import QtQuick.Controls\nApplicationWindow { visible: true }");
    auto& window = *qobject_cast<QQuickWindow*>(engine.rootObjects().first());
    waitForFrame(window);
    return QGuiApplication::arguments().value(1) == "frames" ? reportSlowFrames(window) : report(0);
}
