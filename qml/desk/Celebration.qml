pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

// Stars that fly up from the middle and fall away, each time that `active` comes on. With reduced
// motion they stand still in an arch instead. It takes no input.
Item {
    id: root

    property bool active: false
    property bool still: false
    // The seconds since it began.
    property real time: 0
    readonly property bool flying: flight.running

    objectName: "celebration"
    clip: flying
    onActiveChanged: active && !still ? flight.restart() : flight.stop()

    NumberAnimation {
        id: flight

        target: root
        property: "time"
        from: 0
        to: 2.4
        duration: 2400
    }
    Repeater {
        model: root.flying ? 24 : root.active && root.still ? 7 : 0

        Stroke {
            required property int index
            // Spread evenly, but in no order that the eye can see.
            readonly property real side: 2 * (index * 0.755 % 1) - 1
            readonly property real vigour: 0.7 + 0.3 * (index * 0.57 % 1)
            readonly property real age: Math.max(0, root.time - index % 3 * 0.18)
            readonly property real place: (index - 3) / 3

            x: Math.round(root.width * (0.5 + (root.flying ? 0.3 * side * age : 0.42 * place)) - width / 2)
            y: Math.round(root.height * (root.flying ? 1 - 1.9 * vigour * age + 0.98 * age * age : 0.12 * place * place))
            width: Metrics.px(44 + 14 * (index % 3))
            height: width
            outline: "M12 2.5L14.8 8.8L21.5 9.5L16.5 14L17.9 20.8L12 17.3L6.1 20.8L7.5 14L2.5 9.5L9.2 8.8Z"
            view: Qt.rect(0, 0, 24, 24)
            colour: Colours.ofDisc(index % 8 + 1)
            filled: true
        }
    }
}
