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
            heading: qsTr("Compare methods", "title")
            subheading: root.mode.subheading
        }
        Stage {
            PaneSlot {
                down: 1.05

                pane: LanePane {
                    lane: root.mode.left
                }
            }
            PaneSlot {
                pane: LanePane {
                    lane: root.mode.right
                }
            }
            PaneSlot {
                band: 1

                pane: SplitsPane {
                    mode: root.mode
                }
            }
            PaneSlot {
                band: 1

                pane: Card {
                    heading: qsTr("Growth (* not proven)")

                    PlotView {
                        anchors.fill: parent
                        plot: root.mode.growthPlot
                    }
                }
            }
        }
        TransportTimeline {
            objectName: "raceTimeline"
            Layout.fillWidth: true
            Layout.bottomMargin: -Metrics.gap
            transport: root.mode.transport
        }
        Narration {
            text: root.mode.verdict
        }
        ControlRow {
            StepButtons {
                actions: root.mode.actions
                transport: root.mode.transport
            }
            SpeedButton {
                preferences: root.mode.preferences
            }
            Repeater {
                model: root.mode.methods

                PushButton {
                    required property int index
                    required property string name

                    text: name
                    onClicked: root.mode.raceMethod(index)
                }
            }
        }
    }
}
