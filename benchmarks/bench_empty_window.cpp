#include "frames.h"

#include <QGuiApplication>
#include <QQmlApplicationEngine>

// An empty Qt Quick Controls window on the renderer that Hanoi Lab uses.
int main(int argc, char* argv[]) {
    using namespace hanoi::bench;
    const QGuiApplication application(argc, argv);
    QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    QQmlApplicationEngine engine;
    engine.loadData(
        "import QtQuick.Controls\nApplicationWindow { width: 1920; height: 1080; visible: true }");
    auto& window = *qobject_cast<QQuickWindow*>(engine.rootObjects().first());
    waitForFrame(window);
    return report(QGuiApplication::arguments().value(1) == "frames" ? slowFrame(window) : 0);
}
