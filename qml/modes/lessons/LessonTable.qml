pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import HanoiLab
import HanoiLab.Models

LessonCard {
    id: root

    required property TablePaneModel pane

    caption: pane.caption

    Flickable {
        id: sheet

        anchors.fill: parent
        contentHeight: root.pane.depth
        clip: true
        boundsBehavior: Flickable.StopAtBounds

        T.ScrollBar.vertical: ScrollMark {}

        Binding {
            target: root.pane
            property: "leastEm"
            value: Metrics.presenting ? Metrics.caption : Metrics.px(30)
            restoreMode: Binding.RestoreNone
        }
        Binding {
            target: root.pane
            property: "area"
            value: Qt.size(sheet.width, sheet.height)
            restoreMode: Binding.RestoreNone
        }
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

                function showWhole(): void {
                    sheet.contentY = Math.max(Math.min(sheet.contentY, y), y + height - sheet.height);
                }

                x: box.x
                y: box.y
                width: box.width - root.pane.em * 0.12
                height: box.height - root.pane.em * 0.12
                radius: Metrics.px(14)
                color: heading ? "transparent" : fresh ? Colours.goodSoft : next ? Colours.accentSoft : Colours.page
                border.color: fresh ? Colours.good : next ? Colours.accent : Colours.outline
                border.width: next || fresh ? Metrics.px(3) : heading ? 0 : border.color.a
                onFreshChanged: if (fresh) showWhole()

                Words {
                    objectName: "lessonCell"
                    anchors.fill: parent
                    anchors.leftMargin: root.pane.em * root.pane.padding
                    anchors.rightMargin: anchors.leftMargin
                    text: cell.words
                    color: cell.next || cell.heading ? Colours.accent : cell.hidden ? Colours.muted : Colours.ink
                    font.pixelSize: root.pane.em
                    font.bold: cell.fresh || cell.next || cell.heading
                    lineHeightMode: Text.FixedHeight
                    lineHeight: root.pane.em * root.pane.lineHeight
                    bottomPadding: root.pane.em * 0.1
                    wrapMode: Text.Wrap
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        }
    }
    ScrollKeys {
        view: sheet
        Accessible.name: root.caption
    }
}
