pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

LessonCard {
    id: root

    required property TablePaneModel pane

    caption: pane.caption

    Item {
        id: sheet

        // The type is as large as fits, and the cells then spread into some of the room left.
        readonly property int em: Math.max(1, Math.floor(Math.min(Metrics.px(60), width / root.pane.span, height / root.pane.depth)))
        readonly property real across: Math.min(width / root.pane.span, em * 1.7)
        readonly property real down: Math.min(height / root.pane.depth, em * 1.4)

        anchors.fill: parent

        Repeater {
            model: root.pane.cells

            Rectangle {
                id: cell

                required property string words
                required property rect box
                required property bool heading
                required property bool hidden
                required property bool next
                required property bool fresh

                x: Math.round((sheet.width - root.pane.span * sheet.across) / 2 + box.x * sheet.across)
                y: Math.round((sheet.height - root.pane.depth * sheet.down) / 2 + box.y * sheet.down)
                width: Math.round(box.width * sheet.across) - Metrics.px(5)
                height: Math.round(box.height * sheet.down) - Metrics.px(5)
                radius: Metrics.px(10)
                color: heading ? "transparent" : fresh ? Colours.goodSoft : next ? Colours.accentSoft : Colours.page
                border.color: fresh ? Colours.good : Colours.accent
                border.width: next || fresh ? Metrics.px(3) : 0

                Words {
                    objectName: "lessonCell"
                    anchors.fill: parent
                    text: cell.words
                    color: cell.next ? Colours.accent : cell.heading || cell.hidden ? Colours.muted : Colours.ink
                    font.pixelSize: sheet.em
                    font.bold: cell.fresh || cell.next
                    lineHeight: lineCount > 1 ? 0.8 : 1
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        }
    }
}
