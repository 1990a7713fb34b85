#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace hanoi::qml_input {

// The few values of Qt's that the first frame needs. To look up Qt.TabFocus, Qt 6.4 first copies
// all of its enumerations, which takes a twentieth of the start.
Q_NAMESPACE
QML_NAMED_ELEMENT(Input)

enum Value {
    NoFocus = Qt::NoFocus,
    TabFocus = Qt::TabFocus,
    LeftOrRightButton = int{Qt::LeftButton} | int{Qt::RightButton},
    AllButtons = Qt::AllButtons,
    ControlModifier = Qt::ControlModifier,
};
Q_ENUM_NS(Value)

} // namespace hanoi::qml_input
