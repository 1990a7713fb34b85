#include "models/shell/monitors.h"

#include <QGuiApplication>
#include <QScreen>

namespace hanoi {

Monitors::Monitors() {
    connect(qGuiApp, &QGuiApplication::screenAdded, this, &Monitors::namesChanged);
    connect(qGuiApp, &QGuiApplication::screenRemoved, this, &Monitors::namesChanged);
}

QStringList Monitors::names() const {
    QStringList names;
    for (const QScreen* screen : QGuiApplication::screens())
        names.append(screen->name());
    return names;
}

} // namespace hanoi
