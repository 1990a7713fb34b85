pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

Item {
    id: root

    required property PlotModel plot
    readonly property int fontSize: Metrics.presenting ? Metrics.caption : Metrics.small

    Binding {
        target: root.plot
        property: "area"
        value: Qt.size(root.width, root.height)
        restoreMode: Binding.RestoreNone
    }
    Binding {
        target: root.plot
        property: "fontSize"
        value: root.fontSize
        restoreMode: Binding.RestoreNone
    }
    Repeater {
        model: root.plot.ticks

        Item {
            id: tick

            required property point at
            required property string label
            required property bool alongX

            x: at.x
            y: at.y

            Rectangle {
                width: tick.alongX ? 1 : root.plot.frame.width
                height: tick.alongX ? Metrics.px(6) : 1
                color: tick.alongX ? Colours.strongLine : Colours.line
            }
            Words {
                x: tick.alongX ? -width / 2 : -width - Metrics.px(8)
                y: tick.alongX ? Metrics.px(3) : -height / 2
                text: tick.label
                color: Colours.muted
                font.pixelSize: root.fontSize
            }
        }
    }
    Rectangle {
        x: root.plot.frame.x
        y: root.plot.frame.y + root.plot.frame.height
        width: root.plot.frame.width
        height: Metrics.stroke
        color: Colours.strongLine
    }
    Repeater {
        model: root.plot.curves

        Stroke {
            id: curve

            required outline
            required colour
            required dashed
            required filled
            required property string label
            required property point labelAt

            anchors.fill: parent
            thickness: Metrics.px(dashed || filled ? 3 : 4)

            Words {
                x: curve.labelAt.x
                y: curve.labelAt.y - height / 2
                text: curve.label
                color: curve.colour
                font.pixelSize: root.fontSize
            }
        }
    }
    Viewer {
        model: root.plot
        active: root.visible
    }
}
