import QtQuick
import HanoiLab.Models

// Gold once it is earned, and only an outline until then.
Stroke {
    id: root

    property bool earned: true

    height: width
    outline: "M12 2.5L14.8 8.8L21.5 9.5L16.5 14L17.9 20.8L12 17.3L6.1 20.8L7.5 14L2.5 9.5L9.2 8.8Z"
    view: Qt.rect(0, 0, 24, 24)
    colour: Colours.ofDisc(3)
    filled: earned
    thickness: 0.1

    Stroke {
        anchors.fill: parent
        outline: root.outline
        view: root.view
        colour: root.earned ? Colours.source : Colours.strongLine
        thickness: 1.2
    }
}
