import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

Item {
    id: root

    required property DuelMode mode

    ColumnLayout {
        anchors.fill: parent
        spacing: Metrics.px(6)

        Header {
            Layout.fillWidth: true
            heading: root.mode.left.heading
            subheading: root.mode.left.subheading
        }
        RowLayout {
            spacing: Metrics.pad

            DuelSide {
                mode: root.mode
                side: 0
            }
            DuelSide {
                mode: root.mode
                side: 1
            }
        }
        Card {
            Layout.fillWidth: true
            Layout.preferredHeight: Metrics.px(220)
            visible: root.mode.judging
            heading: root.mode.left.play.exact ? qsTr("Moves to go", "title") : qsTr("Moves to go, at most", "title")

            PlotView {
                anchors.fill: parent
                plot: root.mode.plot
            }
        }
        Narration {
            Layout.fillWidth: true
            visible: root.mode.comparing
            text: root.mode.parting
        }
        RowLayout {
            Layout.fillHeight: false
            Layout.fillWidth: false
            Layout.alignment: Qt.AlignHCenter
            Layout.rightMargin: Metrics.corner
            spacing: Metrics.px(8)

            PlayPauseButton {
                actions: root.mode.actions
                transport: root.mode.transport
            }
            Stepper {
                actions: root.mode.actions
                name: "go"
            }
            ActionButton {
                actions: root.mode.actions
                name: "compareDuel"
                highlighted: !root.mode.comparing
            }
            ActionButton {
                actions: root.mode.actions
                name: "onePlayer"
            }
        }
    }
}
