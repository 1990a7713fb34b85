#include "window/projector.h"

#include <QGuiApplication>
#include <QScreen>
#include <QWindow>

namespace hanoi {

void Projector::begin(QWindow& window, const QString& monitor) {
    if (!geometry_.isValid()) {
        geometry_ = window.geometry();
        wasMaximised_ = window.windowStates().testFlag(Qt::WindowMaximized);
    }
    for (QScreen* screen : QGuiApplication::screens()) {
        if (screen->name() == monitor && screen != window.screen()) {
            // A window manager will not move a window that is maximised or full screen.
            window.setWindowStates(Qt::WindowNoState);
            window.setScreen(screen);
            window.setGeometry(screen->geometry());
        }
    }
    window.showFullScreen();
}

void Projector::end(QWindow& window) {
    if (geometry_.isValid() && !wasMaximised_) {
        window.showNormal();
        window.setGeometry(geometry_);
    } else {
        wasMaximised_ ? window.showMaximized() : window.showNormal();
    }
    geometry_ = {};
}

} // namespace hanoi
