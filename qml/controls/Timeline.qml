pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import HanoiLab
import HanoiLab.Models

// Shows `fraction`, and reports where it is dragged to. It holds no position of its own.
T.Slider {
    id: root

    property real fraction: 0
    property alias marks: marks.model
    readonly property real span: availableWidth

    implicitWidth: Metrics.px(120)
    implicitHeight: Metrics.touch
    horizontalPadding: knob.width / 2
    value: fraction
    focusPolicy: Qt.NoFocus
    Accessible.name: qsTr("Timeline")

    Rectangle {
        id: track

        x: knob.width / 2
        y: knob.y + (knob.height - height) / 2
        width: root.span
        height: Metrics.px(10)
        radius: height / 2
        color: Colours.strongLine

        Rectangle {
            width: root.fraction * parent.width
            height: parent.height
            radius: parent.radius
            color: Colours.accent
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
                y: -Metrics.px(6)
                width: Metrics.px(3)
                height: track.height - 2 * y
                color: Colours.ink

                Words {
                    anchors.horizontalCenter: parent.horizontalCenter
                    anchors.bottom: parent.top
                    anchors.bottomMargin: -Metrics.px(1)
                    visible: tick.room * track.width > implicitWidth * 1.2
                    text: tick.mark
                    font.pixelSize: Metrics.px(20)
                    font.bold: true
                }
            }
        }
    }
    Rectangle {
        id: knob

        x: root.fraction * root.span
        y: (root.height - height) / 2 + (marks.count > 0 ? Metrics.px(10) : 0)
        width: Metrics.px(32)
        height: width
        radius: width / 2
        color: Colours.accent
        border.color: Colours.card
        border.width: Metrics.px(4)
    }
}
