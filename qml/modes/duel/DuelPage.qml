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
            id: stage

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
                wanted: root.mode.judging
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
            objectName: "announcement"
            text: root.mode.sentence
            strong: root.mode.settled && !root.mode.comparing
        }
        ControlRow {
            NextButton {
                actions: root.mode.actions
                name: "startRace"
                glyphAfter: false
            }
            ActionButton {
                actions: root.mode.actions
                name: "cancelRace"
            }
            ActionButton {
                actions: root.mode.actions
                name: "endRace"
            }
            ActionButton {
                actions: root.mode.actions
                name: "resumeRace"
            }
            StepButtons {
                actions: root.mode.actions
                transport: root.mode.transport
            }
            ActionButton {
                actions: root.mode.actions
                name: "compareDuel"
                highlighted: root.mode.comparing && !root.mode.settled && !root.mode.actions.named("goOn").enabled
            }
            NextButton {
                actions: root.mode.actions
                name: "nextPair"
                highlighted: !root.mode.actions.named("goOn").enabled
            }
        }
    }
    Rectangle {
        x: Math.round((root.width - width) / 2)
        y: Math.round(stage.y + stage.height * 0.4 - height / 2)
        width: Metrics.px(440)
        height: width
        radius: width / 2
        visible: root.mode.countdown > 0
        color: Colours.accent
        border.color: Colours.page
        border.width: Metrics.gap

        Words {
            objectName: "countdown"
            anchors.centerIn: parent
            anchors.verticalCenterOffset: -Metrics.px(16)
            text: root.mode.countdown
            color: Colours.card
            font.pixelSize: Metrics.px(320)
            font.bold: true
        }
    }
}
