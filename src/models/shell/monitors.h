#pragma once

#include <QObject>
#include <QStringList>
#include <QtQml/qqmlregistration.h>

namespace hanoi {

// The names of the monitors that are plugged in.
class Monitors : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QStringList names READ names NOTIFY namesChanged)

public:
    Monitors();
    QStringList names() const;

signals:
    void namesChanged();
};

} // namespace hanoi
