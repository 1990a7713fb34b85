#pragma once

#include <QRect>

class QWindow;

namespace hanoi {

// Takes a window to full screen on a chosen monitor, and back to where it was.
class Projector {
public:
    // A monitor that is not plugged in means the one that the window is on.
    void begin(QWindow& window, const QString& monitor);
    void end(QWindow& window);

private:
    QRect geometry_;
    bool wasMaximised_ = false;
};

} // namespace hanoi
