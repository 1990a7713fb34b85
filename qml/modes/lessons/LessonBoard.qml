pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

Card {
    id: root

    required property BoardPaneModel pane
    readonly property Desk desk: pane.desk
    // A low, wide pane has its words and buttons at the sides, and leaves the toy its whole height.
    readonly property int margin: width > 2.9 * height && width > Metrics.px(1300) && !pane.timeline ? Metrics.px(290) : 0

    bare: true
    Accessible.name: pane.caption !== "" ? pane.caption : qsTr("Board")

    Flow {
        id: head

        x: Metrics.px(16)
        width: root.margin > 0 ? root.margin - x : parent.width - Metrics.touch
        spacing: 0

        Words {
            width: Math.min(wholeCaption.width, head.width)
            visible: text !== ""
            rightPadding: Metrics.px(26)
            text: root.pane.caption
            font.pixelSize: Metrics.px(36)
            font.bold: true
            lineHeight: 0.86
            wrapMode: Text.Wrap

            Ruler {
                id: wholeCaption
            }
        }
        Words {
            objectName: "boardCounter"
            // Its width does not follow the count, so that the line breaks stay as they are.
            width: root.pane.timeline ? head.width : Math.min(head.width, Metrics.px(Metrics.bilingual ? 290 : 240))
            text: (root.pane.finished ? "✓ " : "") + root.pane.counter
            color: root.pane.finished ? Colours.good : Colours.accent
            font.pixelSize: Metrics.px(36)
            font.bold: true
            lineHeight: 0.86
            wrapMode: Text.Wrap
        }
        Words {
            width: head.width
            visible: root.pane.timeline && text !== ""
            text: root.pane.note
            color: Colours.muted
            font.pixelSize: Metrics.caption
            lineHeight: 0.86
            wrapMode: Text.Wrap
        }
    }
    BoardView {
        x: root.margin
        y: root.margin > 0 ? 0 : head.height + Metrics.px(4)
        width: parent.width - 2 * x
        height: (root.margin > 0 ? parent.height : Math.min(buttons.y, line.y)) - y
        board: root.desk.board
    }
    Grid {
        id: buttons

        x: root.margin > 0 ? parent.width - width : (parent.width - width) / 2
        y: parent.height - (visible ? (root.margin > 0 ? height : Metrics.touch) + Metrics.px(4) : 0) - (parent.height - line.y)
        visible: root.pane.playable && root.pane.offersPlay
        columns: root.margin > 0 ? 1 : 2
        spacing: Metrics.px(10)
        horizontalItemAlignment: Grid.AlignRight

        PushButton {
            objectName: "restartBoard"
            glyph: "restart"
            text: root.width > Metrics.px(480) ? spoken : ""
            spoken: qsTr("Restart")
            enabled: root.desk.play.movesMade > 0
            onClicked: root.desk.play.restart()
        }
        PushButton {
            objectName: "undoBoard"
            glyph: "undo"
            text: root.width > Metrics.px(480) ? spoken : ""
            spoken: qsTr("Undo")
            enabled: root.desk.play.movesMade > 0
            onClicked: root.desk.play.undo()
        }
    }
    RowLayout {
        id: line

        y: parent.height - (root.pane.timeline ? height : 0)
        width: parent.width
        visible: root.pane.timeline
        spacing: Metrics.gap

        TransportTimeline {
            Layout.fillWidth: true
            transport: root.desk.transport
        }
        PushButton {
            objectName: "goTo"
            text: qsTr("Go to…")
            onClicked: pad.open()

            SheetLoader {
                id: pad

                sourceComponent: GoToPad {
                    transport: root.desk.transport
                }
            }
        }
    }
}
