pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

LessonCard {
    id: root

    required property SegmentsPaneModel pane

    // It reaches past the points, by enough for the thickness of its line.
    component Arcs: Stroke {
        anchors.fill: parent
        anchors.margins: -Metrics.px(6)
        view: Qt.rect(x, y, width, height)
    }

    caption: pane.caption
    field: pane.field

    Item {
        id: sky

        anchors.fill: parent
        anchors.margins: Metrics.px(36)
        anchors.topMargin: Metrics.px(6)
        anchors.bottomMargin: sum.height + Metrics.pad

        Binding {
            target: root.pane
            property: "area"
            value: Qt.size(sky.width, sky.height)
            restoreMode: Binding.RestoreNone
        }
        Arcs {
            outline: root.pane.earlier
            colour: Colours.strongLine
            thickness: Metrics.px(2.5)
        }
        Arcs {
            outline: root.pane.latest
            colour: Colours.accent
            thickness: Metrics.px(6)
        }
        Rectangle {
            x: -Metrics.px(28)
            y: parent.height - height / 2
            width: parent.width - 2 * x
            height: Metrics.px(4)
            color: Colours.ink
        }
        Repeater {
            model: root.pane.points

            Rectangle {
                required property real modelData

                x: modelData - radius
                y: sky.height - radius
                width: Metrics.px(26)
                height: width
                radius: width / 2
                color: Colours.ink
            }
        }
    }
    Words {
        id: sum

        objectName: "lessonSum"
        anchors.bottom: parent.bottom
        width: parent.width
        height: Metrics.px(66)
        text: root.pane.sum
        font.pixelSize: Metrics.px(52)
        font.bold: true
        fontSizeMode: Text.HorizontalFit
        horizontalAlignment: Text.AlignHCenter
    }
}
