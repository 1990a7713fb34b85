#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace hanoi {

class Workspace;

class SavedWork : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")

public:
    explicit SavedWork(Workspace& /*workspace*/) {}

    void openFile(const QString& /*path*/) {}
};

} // namespace hanoi
