pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

// What the program has printed. Given the room, its lines run on in further columns.
Card {
    id: root

    required property OutputModel output
    // The type shrinks only for the long lines of a student's program.
    readonly property real roomySize: Math.max(Metrics.px(32), Math.min(Metrics.px(60), width / 7, height / 9))
    readonly property int fontSize: Math.max(Metrics.small, Math.min(roomySize, 2 * (width - 2 * Metrics.gap - Metrics.px(16)) / Math.max(1, output.columns)))
    readonly property int pitch: Math.floor(fontSize * 1.3)

    implicitHeight: 3 * pitch + 2 * Metrics.gap
    Accessible.name: qsTr("Output", "title")

    Words {
        id: title

        x: Metrics.px(8)
        y: -font.pixelSize * 0.1
        width: parent.width - x - Metrics.px(36)
        text: qsTr("Output", "title")
        color: Colours.muted
        font.pixelSize: Metrics.caption
        lineHeightMode: Text.FixedHeight
        lineHeight: Math.max(root.pitch, Math.floor(font.pixelSize * 1.3))
        wrapMode: Text.WordWrap
    }
    Item {
        id: paper

        readonly property int rows: Math.max(1, Math.floor(height / root.pitch))
        readonly property int columns: Math.max(1, Math.floor(width / (root.fontSize * Math.max(5, root.output.columns > 0 ? root.output.columns / 2 + 12 : 0))))

        y: title.lineCount * title.lineHeight
        width: parent.width
        height: parent.height - y

        Repeater {
            model: root.output.lines

            Rectangle {
                id: line

                required property int index
                required property string printed
                required property bool fresh

                x: Math.floor(index / paper.rows) * width
                y: index % paper.rows * root.pitch
                width: Math.floor(paper.width / paper.columns)
                height: root.pitch
                radius: fresh ? Metrics.px(12) : 0
                color: fresh ? Colours.accentSoft : "transparent"

                Words {
                    x: Metrics.px(8)
                    y: -root.fontSize * 0.1
                    width: root.output.columns > 0 ? line.width - x : implicitWidth
                    text: line.printed
                    elide: Text.ElideLeft
                    font.family: Colours.codeFamily
                    font.pixelSize: root.fontSize
                    lineHeightMode: Text.FixedHeight
                    lineHeight: root.pitch
                }
            }
        }
    }
    Binding {
        target: root.output
        property: "capacity"
        value: paper.rows * paper.columns
        restoreMode: Binding.RestoreNone
    }
    Viewer {
        model: root.output
        active: root.visible
    }
}
