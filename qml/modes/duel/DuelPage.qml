pragma ComponentBehavior: Bound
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
            heading: root.mode.left.heading
            subheading: root.mode.left.subheading
        }
        Stage {
            gap: Metrics.px(36)

            PaneSlot {
                canBeEnlarged: false

                pane: DuelSide {
                    mode: root.mode
                    side: 0
                }
            }
            PaneSlot {
                canBeEnlarged: false

                pane: DuelSide {
                    mode: root.mode
                    side: 1
                }
            }
            PaneSlot {
                band: 1
                wanted: root.mode.judging && root.mode.comparing
                neededHeight: Metrics.px(230)

                pane: Card {
                    heading: root.mode.left.play.exact ? qsTr("Moves to go", "title") : qsTr("Moves to go, at most", "title")

                    PlotView {
                        anchors.fill: parent
                        plot: root.mode.plot
                    }
                }
            }
        }
        Narration {
            visible: root.mode.comparing
            text: root.mode.parting
        }
        ControlRow {
            Layout.topMargin: root.mode.comparing ? 0 : Metrics.gap

            StepButtons {
                actions: root.mode.actions
                transport: root.mode.transport
            }
            ActionButton {
                actions: root.mode.actions
                name: "compareDuel"
                highlighted: root.mode.comparing ? !root.mode.actions.named("goOn").enabled : root.mode.left.play.movesMade + root.mode.right.play.movesMade > 0
            }
        }
    }
}
