import QtQuick
import HanoiLab
import HanoiLab.Models

// Tells a node's state without colour.
Rectangle {
    id: root

    property alias sign: icon.name

    x: -width * 0.28
    y: -width * 0.42
    width: Math.round(Metrics.treeLabel * 0.95)
    height: width
    radius: width / 2
    border.color: Colours.card
    border.width: Metrics.stroke

    Icon {
        id: icon

        anchors.centerIn: parent
        width: root.width * 0.62
        colour: Colours.card
    }
}
