pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

SessionPage {
    id: root

    required property PlayMode mode
    readonly property Preferences choices: mode.preferences

    shown: mode
    hasBelow: choices.showMoves || choices.showPlot

    beside: [
        PaneSlot {
            // The plan is a hint, so without hints it could never be opened.
            active: root.choices.showTree && root.choices.showHints && !root.desk.play.solved

            sourceComponent: TreePane {
                tree: root.desk.tree
            }
        },
        PaneSlot {
            active: root.desk.play.solved

            sourceComponent: SummaryPane {
                play: root.desk.play

                ActionButton {
                    actions: root.mode.actions
                    name: "replay"
                }
                ActionButton {
                    actions: root.mode.actions
                    name: "tryAgain"
                }
                ActionButton {
                    actions: root.mode.actions
                    name: "oneMore"
                    highlighted: true
                }
            }
        }
    ]

    below: [
        PaneSlot {
            active: root.choices.showMoves

            sourceComponent: MovesPane {
                play: root.desk.play
            }
        },
        PaneSlot {
            active: root.choices.showPlot

            sourceComponent: DistancePane {
                play: root.desk.play
                judging: root.desk.judging
                preferences: root.choices
            }
        },
        GraySlot {
            active: root.hasGray
            mode: root.mode
        }
    ]

    PlayBar {
        Layout.fillHeight: false
        Layout.rightMargin: Metrics.corner
        mode: root.mode
    }
}
