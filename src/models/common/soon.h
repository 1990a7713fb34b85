#pragma once

#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace hanoi {

// Fires once things have settled, however often it is restarted. In Qt 6.4 qmllint rejects
// Qt.callLater, and a QML Timer pauses the driver that also moves the discs.
class Soon : public QObject {
    Q_OBJECT
    QML_ELEMENT

public:
    Soon() {
        timer_.setSingleShot(true);
        connect(&timer_, &QTimer::timeout, this, &Soon::triggered);
    }

    Q_INVOKABLE void restart() { timer_.start(0); }

signals:
    void triggered();

private:
    QTimer timer_;
};

} // namespace hanoi
