pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

Rectangle {
    id: root

    required property int index
    required property rect box
    required property color colour
    required property string label
    required property bool striped
    required property bool reversed
    required property bool marked
    required property bool lit
    required property bool refused
    required property bool raised
    property bool numbered: true
    readonly property bool roomy: numbered && height >= Metrics.dots(13) && width >= Metrics.dots(16)

    objectName: "disc" + (index + 1)
    x: box.x
    y: box.y
    z: raised ? 2 : lit || refused || reversed ? 1 : 0
    width: box.width
    height: box.height
    radius: Math.min(height * 0.42, width / 2)
    antialiasing: true
    color: colour
    border.color: refused ? Colours.warning : lit || marked ? Colours.accent : Qt.darker(colour, 1.7)
    border.width: Math.min(height * 0.25, refused || lit ? Metrics.px(5) : Metrics.px(2))

    Rectangle {
        visible: root.height > Metrics.dots(18)
        x: root.radius
        y: root.height * 0.14
        width: root.width - 2 * x
        height: root.height * 0.13
        radius: height / 2
        color: "#59ffffff"
    }
    // A repeater of one or none is the cheapest way to make a part only where it is needed.
    Repeater {
        model: root.striped ? 1 : 0

        TwinMarks {
            anchors.fill: root
            reversed: root.reversed && !root.raised
        }
    }
    Repeater {
        model: root.roomy ? 1 : 0

        Words {
            anchors.centerIn: root
            anchors.verticalCenterOffset: -font.pixelSize * 0.04
            text: root.label
            color: Colours.discInk
            font.bold: true
            font.pixelSize: Math.max(Metrics.dots(12), Math.round(root.height * (root.height < Metrics.dots(26) ? 0.85 : 0.62)))
            Accessible.ignored: true
        }
    }
}
