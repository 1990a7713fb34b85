#include "support/window_driver.h"

namespace hanoi {
namespace {

QString nameOf(const QQuickItem& item) {
    return QString("%1 %2 %3")
        .arg(item.metaObject()->className(), item.objectName(), item.property("text").toString());
}

QRect areaOf(const QQuickItem& item) {
    return item.mapRectToScene(item.boundingRect()).toRect();
}

bool isInView(const QQuickItem& item) {
    for (const QQuickItem* frame = item.parentItem(); frame != nullptr;
         frame = frame->parentItem()) {
        if ((frame->clip() || frame->parentItem() == nullptr) &&
            !areaOf(*frame).contains(areaOf(item).center()))
            return false;
    }
    return true;
}

} // namespace

QStringList WindowDriver::touchFaults() {
    settle();
    QStringList faults;
    for (const QQuickItem* each : frontItems()) {
        const QSizeF size = each->mapRectToScene(each->boundingRect()).size();
        if (each->inherits("QQuickAbstractButton") &&
            std::min(size.width(), size.height()) * window()->devicePixelRatio() < 47.5)
            faults.append("Too small to touch: " + nameOf(*each));
    }
    return faults;
}

QStringList WindowDriver::keyboardFaults() {
    constexpr int kMostStops = 300;
    settle();
    QList<QPointer<QQuickItem>> unreached;
    for (QQuickItem* each : frontItems()) {
        if (each->inherits("QQuickAbstractButton") && each->isEnabled())
            unreached.append(each);
    }

    QStringList faults;
    QList<QPointer<QQuickItem>> reached;
    while (reached.size() < kMostStops) {
        const QImage before = window()->grabWindow();
        key(Qt::Key_Tab);
        QQuickItem* focused = window()->activeFocusItem();
        if (reached.contains(focused))
            break;
        reached.append(focused);
        unreached.removeAll(focused);
        const qreal density = window()->devicePixelRatio();
        const QRect near = areaOf(*focused).adjusted(-8, -8, 8, 8);
        const QRect dots(near.topLeft() * density, near.size() * density);
        if (!isInView(*focused) || before.copy(dots) == window()->grabWindow().copy(dots))
            faults.append("The focus cannot be seen on " + nameOf(*focused));
    }
    for (const QPointer<QQuickItem>& button : unreached) {
        if (button)
            faults.append("Tab never reaches " + nameOf(*button));
    }
    return faults;
}

} // namespace hanoi
