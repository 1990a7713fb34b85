import QtQuick
import HanoiLab
import HanoiLab.Models

NumberPad {
    required property TransportModel transport

    heading: qsTr("Go to move", "title")
    initial: transport.move
    range: qsTr("From 0 to %1").arg(transport.lastMove)
    onEntered: typed => settle(transport.goToMove(typed))
}
