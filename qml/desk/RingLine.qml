pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

// The line on which all positions of the rings lie, and the student's place on it.
Item {
    id: root

    required property GrayModel gray

    implicitHeight: Metrics.px(112)

    Item {
        id: track

        readonly property int stones: root.gray.positions > 0 && root.gray.positions <= 64 ? root.gray.positions : 64

        x: Metrics.px(18)
        y: Metrics.px(58)
        width: parent.width - 2 * x

        // Stepping stones, of which those that are still to be crossed stand out.
        Repeater {
            model: track.stones

            Rectangle {
                required property int index
                readonly property real along: index / Math.max(1, track.stones - 1)
                readonly property bool ahead: (along - root.gray.here) * (along - root.gray.goal) <= 1e-9

                x: Math.round(along * track.width - width / 2)
                y: -height / 2
                width: Math.min(Metrics.px(34), 0.7 * track.width / track.stones)
                height: Metrics.px(12)
                radius: height / 2
                color: ahead ? Colours.accent : Colours.strongLine
            }
        }
        Icon {
            x: root.gray.goal * track.width - width / 4
            y: -height - Metrics.px(4)
            width: Metrics.px(44)
            name: "flag"
            colour: Colours.good
        }
        Icon {
            objectName: "pawn"
            x: Math.round(root.gray.here * track.width - width / 2)
            y: -height - Metrics.px(4)
            width: Metrics.px(50)
            name: "pawn"
            filled: true
            colour: Colours.accent
        }
    }
    Words {
        anchors.bottom: parent.bottom
        text: qsTr("all off")
        color: Colours.muted
        font.pixelSize: Metrics.caption
    }
    Words {
        anchors.bottom: parent.bottom
        x: Math.min(track.x + root.gray.allOn * track.width - width / 2, parent.width - width)
        visible: root.gray.allOn > 0
        text: qsTr("all on")
        color: Colours.muted
        font.pixelSize: Metrics.caption
    }
    Viewer {
        model: root.gray
        active: root.visible
    }
}
