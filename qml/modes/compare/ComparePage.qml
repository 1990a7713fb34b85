pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

Item {
    id: root

    required property CompareMode mode

    ColumnLayout {
        anchors.fill: parent
        spacing: Metrics.px(6)

        Header {
            Layout.fillWidth: true
            heading: qsTr("Compare methods", "title")
            subheading: root.mode.subheading
        }
        GridLayout {
            columns: 2
            rowSpacing: Metrics.gap
            columnSpacing: Metrics.gap

            LanePane {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: 115
                lane: root.mode.left
            }
            LanePane {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: 115
                lane: root.mode.right
            }
            SplitsPane {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: 100
                mode: root.mode
            }
            Card {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: 100
                heading: qsTr("Moves against discs (* best known, not proven)")

                PlotView {
                    anchors.fill: parent
                    plot: root.mode.growthPlot
                }
            }
        }
        Narration {
            Layout.fillWidth: true
            text: root.mode.verdict
        }
        RowLayout {
            Layout.fillHeight: false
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
            Timeline {
                objectName: "raceTimeline"
                Layout.fillWidth: true
                fraction: root.mode.transport.fraction
                onMoved: root.mode.transport.scrub(value)
            }
            SpeedButton {
                preferences: root.mode.preferences
            }
            ActionButton {
                actions: root.mode.actions
                name: "swap"
            }
            LayoutRepeater {
                model: root.mode.methods

                PushButton {
                    required property int index
                    required property string name

                    text: name
                    onClicked: root.mode.raceMethod(index)
                }
            }
            ActionButton {
                actions: root.mode.actions
                name: "adopt"
            }
        }
    }
}
