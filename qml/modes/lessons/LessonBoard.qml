pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

Card {
    id: root

    required property BoardPaneModel pane
    readonly property Desk desk: pane.desk

    border.color: pane.finished ? Colours.good : Colours.line
    border.width: pane.finished ? Metrics.px(3) : Metrics.stroke
    Accessible.name: pane.caption !== "" ? pane.caption : qsTr("Board")

    ColumnLayout {
        anchors.fill: parent
        anchors.topMargin: -Metrics.gap
        anchors.leftMargin: Metrics.px(6)
        anchors.rightMargin: Metrics.px(6)
        anchors.bottomMargin: -Metrics.px(4)
        spacing: Metrics.px(2)

        RowLayout {
            Layout.fillHeight: false
            spacing: Metrics.gap

            Words {
                Layout.fillWidth: true
                text: root.pane.timeline ? root.desk.counterNote : root.pane.caption
                font.pixelSize: Metrics.large * (root.pane.timeline ? 0.7 : 1)
                font.bold: !root.pane.timeline
                fontSizeMode: Text.HorizontalFit
            }
            Words {
                objectName: "boardCounter"
                text: (root.pane.finished ? "✓ " : "") + root.pane.counter
                color: root.pane.finished ? Colours.good : Colours.accent
                font.pixelSize: Metrics.large
                font.bold: true
            }
        }
        BoardView {
            Layout.fillWidth: true
            Layout.fillHeight: true
            board: root.desk.board
        }
        RowLayout {
            Layout.fillHeight: false
            Layout.alignment: Qt.AlignHCenter
            visible: root.pane.playable && root.pane.offersPlay

            CardTool {
                objectName: "restartBoard"
                glyph: "restart"
                text: root.width > Metrics.px(400) ? spoken : ""
                spoken: qsTr("Restart")
                enabled: root.desk.play.movesMade > 0
                onClicked: root.desk.play.restart()
            }
            CardTool {
                objectName: "undoBoard"
                glyph: "undo"
                text: root.width > Metrics.px(400) ? spoken : ""
                spoken: qsTr("Undo")
                enabled: root.desk.play.movesMade > 0
                onClicked: root.desk.play.undo()
            }
        }
        RowLayout {
            Layout.fillHeight: false
            visible: root.pane.timeline
            spacing: Metrics.gap

            Timeline {
                objectName: "timeline"
                Layout.fillWidth: true
                fraction: root.desk.transport.fraction
                marks: root.desk.transport.stages
                onMoved: root.desk.transport.scrub(value)
            }
            PushButton {
                objectName: "goTo"
                text: qsTr("Go to…")
                onClicked: pad.open()

                GoToPad {
                    id: pad

                    transport: root.desk.transport
                }
            }
        }
    }
}
