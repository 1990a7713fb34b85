pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import HanoiLab
import HanoiLab.Models

// Shows `fraction`, and reports where a finger or a screen reader moves it to. It holds no position
// of its own.
T.Slider {
    id: root

    // Past 1 it takes the knob off the end of the line.
    property real fraction: 0
    // Written on the knob.
    property string number
    property alias marks: marks.model
    // The size of the piece of each move.
    property list<int> beads
    // How far down its line lies.
    readonly property int line: height - (marks.count > 0 ? Metrics.px(28) : Math.min(height, Metrics.touch) / 2)

    signal scrubbed(real fraction)

    implicitWidth: Metrics.px(120)
    implicitHeight: Metrics.touch + (marks.count > 0 ? Metrics.px(24) : 0)
    horizontalPadding: knob.height / 2
    value: Math.min(1, fraction)
    focusPolicy: Input.NoFocus
    Accessible.name: qsTr("Timeline")
    // A screen reader sets the value, which Qt does not count as moving it.
    onValueChanged: if (Math.abs(value - Math.min(1, fraction)) > 1e-9) scrubbed(value)

    Rectangle {
        id: track

        x: Math.round(root.leftPadding)
        y: knob.y + (knob.height - height) / 2
        width: root.availableWidth
        height: Metrics.px(4)
        radius: height / 2
        color: Colours.strongLine

        Rectangle {
            y: (parent.height - height) / 2
            width: Math.min(1, root.fraction) * parent.width
            height: Metrics.px(10)
            color: Colours.accent
        }
        BeadString {
            x: -height / 2
            y: Math.round((track.height - height) / 2)
            width: track.width + height
            height: 2 * Metrics.px(10)
            sizes: root.beads
        }
        Repeater {
            id: marks

            Rectangle {
                id: tick

                required property string mark
                required property real fraction
                required property real room

                visible: mark !== ""
                x: fraction * track.width - width / 2
                y: -Metrics.px(14)
                width: Metrics.px(3)
                height: track.height - 2 * y
                color: Colours.ink

                Words {
                    anchors.horizontalCenter: parent.horizontalCenter
                    anchors.bottom: parent.top
                    anchors.bottomMargin: -Metrics.px(4)
                    visible: tick.room * track.width > implicitWidth * 1.5 && Math.abs(tick.fraction - root.fraction) * track.width > (knob.width + implicitWidth) / 2
                    text: tick.mark
                    font.pixelSize: Metrics.caption
                }
            }
        }
    }
    Rectangle {
        id: knob

        x: Math.round(Math.max(0, Math.min(track.x + root.fraction * track.width - width / 2, root.width - width)))
        y: root.line - height / 2
        width: Math.max(height, digits.implicitWidth + Metrics.gap)
        height: Metrics.px(digits.text !== "" ? 48 : 32)
        radius: height / 2
        color: Colours.accent

        Words {
            id: digits

            anchors.centerIn: parent
            anchors.verticalCenterOffset: -Metrics.px(1)
            text: root.beads.length > 0 ? root.number : ""
            color: Colours.card
            font.pixelSize: Metrics.caption
            font.bold: true
            Accessible.ignored: true
        }
    }
}
