pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

// The stripes of the second twin, and the badge on the seam of a reversed pair.
Item {
    id: root

    property bool reversed: false

    Repeater {
        model: [0.13, 0.24, 0.76, 0.87]

        Rectangle {
            required property real modelData

            x: root.width * modelData - width / 2
            y: root.height * 0.12
            width: root.width * 0.055
            height: root.height * 0.76
            radius: width / 3
            color: Colours.discInk
            opacity: 0.6
        }
    }
    Rectangle {
        visible: root.reversed
        x: root.width - width * 0.6
        y: root.height - height / 2
        width: Math.max(Metrics.px(16), Math.min(root.height * 1.2, Metrics.px(40)))
        height: width
        radius: width / 2
        color: Colours.warning

        Icon {
            anchors.centerIn: parent
            width: parent.width * 0.7
            name: "flipped"
            colour: Colours.card
        }
    }
}
