import QtQuick
import HanoiLab.Models

Rectangle {
    id: root

    property int percent: 0

    radius: height / 2
    color: Colours.card

    Rectangle {
        width: root.width * Math.max(0, root.percent) / 100
        height: root.height
        radius: root.radius
        color: Colours.accent
    }
}
