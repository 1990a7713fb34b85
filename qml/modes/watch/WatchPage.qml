pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

SessionPage {
    id: root

    required property WatchMode mode
    readonly property Preferences choices: mode.preferences
    // The lower panes share their row by the letters that each needs, at the size for a class. When
    // they are short of room the stack says less, and then the code takes further lines.
    readonly property real letters: width / Metrics.px(16)
    readonly property real outputLetters: choices.showOutput && choices.showCode ? 12.5 : 0
    readonly property real codeLetters: choices.showCode ? Math.max(30, desk.code.roomyColumns + 6) : 0
    readonly property real stackLetters: !choices.showStack ? 0 : Math.max(26, 4.5 + (letters - outputLetters - codeLetters >= desk.stack.roomyColumns + 4.5 ? desk.stack.roomyColumns : desk.stack.leastColumns))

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
            across: Math.max(30, Math.min(root.codeLetters, root.letters - root.outputLetters - root.stackLetters))
            wanted: root.choices.showCode

            pane: CodePane {
                code: root.desk.code
            }
        },
        PaneSlot {
            band: 1
            across: root.stackLetters
            wanted: root.choices.showStack

            pane: StackPane {
                stack: root.desk.stack
            }
        },
        PaneSlot {
            band: 1
            across: root.outputLetters
            wanted: root.choices.showOutput && root.choices.showCode

            pane: OutputPane {
                output: root.desk.output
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
