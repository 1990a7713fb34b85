#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace hanoi {

class Workspace;

class CheckModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")

public:
    explicit CheckModel(Workspace& /*workspace*/) {}

    void openPath(const QString& /*path*/) {}
};

} // namespace hanoi
