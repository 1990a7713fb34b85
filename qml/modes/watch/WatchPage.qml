pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

SessionPage {
    id: root

    required property WatchMode mode
    readonly property Preferences choices: mode.preferences
    // Beside the map there is room for only two panes in the lower row.
    readonly property bool rowIsFull: map.wanted && choices.showCode && choices.showStack
    readonly property bool hasOutput: choices.showOutput && choices.showCode && !rowIsFull && !(map.wanted && hasGray)
    // The lower panes share their row by the letters that each needs, at the size for a class. Only
    // where the code would have to wrap does the stack say less.
    readonly property real outputLetters: hasOutput ? 6.7 + 2 * Metrics.px(76) / Metrics.caption : 0
    readonly property real grayLetters: gray.wanted ? gray.across : 0
    readonly property real letters: 2 * (width - (gray.wanted ? 3 : 2) * Metrics.gap - (map.wanted && !map.enlarged ? map.width : 0)) / Metrics.caption - outputLetters - grayLetters
    readonly property real codeLetters: choices.showCode ? Math.max(28, desk.code.roomyColumns + 5.5) : 0
    readonly property real stackMargins: 2 * Metrics.px(56) / Metrics.caption
    readonly property real stackLetters: !choices.showStack ? 0 : Math.max(25, stackMargins + (letters - (choices.showCode ? desk.code.columns + 5 : 0) >= desk.stack.roomyColumns + stackMargins ? desk.stack.roomyColumns : desk.stack.leastColumns))

    shown: mode

    panes: [
        PaneSlot {
            id: board

            across: root.mode.setup.pegs > 4 ? 1 : root.desk.formsLine || root.mode.setup.pegs > 3 || map.wanted ? 0.8 : 0.62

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
            id: codeSlot

            band: 1
            across: Math.max(28, Math.min(root.codeLetters, root.letters - root.stackLetters))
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
            // It has nothing to spare, so in a crowded row the others give way.
            across: root.outputLetters * Math.max(1, (codeSlot.across + root.stackLetters + root.grayLetters) / (root.letters + root.grayLetters))
            wanted: root.hasOutput

            pane: OutputPane {
                output: root.desk.output
            }
        },
        GraySlot {
            id: gray

            wanted: root.hasGray && !root.rowIsFull
            mode: root.mode
        },
        MapSlot {
            id: map

            mode: root.mode
            desk: root.desk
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
