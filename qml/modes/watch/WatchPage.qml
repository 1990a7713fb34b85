pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

SessionPage {
    id: root

    required property WatchMode mode
    readonly property Preferences choices: mode.preferences

    shown: mode

    panes: [
        PaneSlot {
            id: board

            across: root.mode.setup.pegs > 4 ? 1 : root.desk.formsLine || root.mode.setup.pegs > 3 ? 0.8 : 0.62

            pane: SessionBoard {
                mode: root.mode
                hasTimeline: !root.choices.showTree || board.enlarged
            }
        },
        PaneSlot {
            wanted: root.choices.showTree

            pane: TreePane {
                tree: root.desk.tree
                transport: root.desk.transport
            }
        },
        PaneSlot {
            band: 1
            across: Math.max(30, root.desk.code.columns + 8)
            wanted: root.choices.showCode

            pane: CodePane {
                code: root.desk.code
            }
        },
        PaneSlot {
            band: 1
            across: Math.max(30, root.desk.stack.callColumns + root.desk.stack.activityColumns + 4)
            wanted: root.choices.showStack

            pane: StackPane {
                stack: root.desk.stack
            }
        },
        GraySlot {
            wanted: root.hasGray
            mode: root.mode
        }
    ]

    TransportBar {
        mode: root.mode
        transport: root.desk.transport

        ActionButton {
            actions: root.mode.actions
            name: "whole"
        }
    }
}
