#pragma once

#include "window/projector.h"

#include <QQmlEngine>
#include <memory>

class QQuickWindow;

namespace hanoi {

class Workspace;

// Rounds the system's scale factor, since a fraction leaves seams and the window scales itself
// anyway. Call it before making the QGuiApplication.
void prepareScaling();
// Chooses the renderer. Call it once, after making the QGuiApplication.
void prepareGraphics();

// The real window on a workspace, for the program, its tests and its benchmark alike.
class MainWindow {
public:
    // Without a size it takes most of the screen.
    explicit MainWindow(Workspace& workspace, QSize size = {});
    ~MainWindow();

    // Null if the QML could not be loaded; Qt has then said why.
    QQuickWindow* window() const { return window_.get(); }

private:
    void project(Workspace& workspace);

    Projector projector_;
    QQmlEngine engine_;
    std::unique_ptr<QQuickWindow> window_;
};

} // namespace hanoi
