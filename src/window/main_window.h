#pragma once

#include "window/projector.h"

#include <QQmlApplicationEngine>

class QQuickWindow;

namespace hanoi {

class Workspace;

// Chooses the renderer and the font. Call it once, after making the QGuiApplication.
void prepareGraphics();

// The real window on a workspace, for the program, its tests and its benchmark alike.
class MainWindow {
public:
    // Without a size it takes most of the screen.
    explicit MainWindow(Workspace& workspace, QSize size = {});

    // Null if the QML could not be loaded; Qt has then said why.
    QQuickWindow* window() const;

private:
    void project(Workspace& workspace);

    Projector projector_;
    QQmlApplicationEngine engine_;
};

} // namespace hanoi
