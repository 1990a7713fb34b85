#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace hanoi {

class Workspace;
struct Program;

class BuildModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")

public:
    explicit BuildModel(Workspace& /*workspace*/) {}

    // Shows a program, such as one that Check has diagnosed, on so many discs.
    void open(const Program& /*program*/, int /*discs*/) {}
};

} // namespace hanoi
