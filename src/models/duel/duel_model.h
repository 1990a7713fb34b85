#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace hanoi {

class Workspace;

class DuelModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")

public:
    explicit DuelModel(Workspace& /*workspace*/) {}
};

} // namespace hanoi
