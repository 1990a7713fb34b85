pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

SheetLoader {
    id: root

    required property TransportModel transport

    sourceComponent: NumberPad {
        heading: qsTr("Go to move", "title")
        initial: root.transport.move
        range: qsTr("From 0 to %1").arg(root.transport.lastMove)
        onEntered: typed => settle(root.transport.goToMove(typed))
    }
}
