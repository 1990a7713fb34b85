pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// The board and the panes around it. Those that are hidden leave their room to the rest.
ColumnLayout {
    id: root

    required property Desk desk
    required property SetupModel setup
    readonly property Preferences choices: desk.preferences
    readonly property bool finished: desk.isPlay && desk.play.solved
    readonly property bool code: !desk.isPlay && choices.showCode
    readonly property bool stack: !desk.isPlay && choices.showStack
    readonly property bool moves: desk.isPlay && choices.showMoves
    readonly property bool plot: desk.isPlay && choices.showPlot
    readonly property bool gray: desk.board.isRings && choices.showGray && desk.play.judging

    function handleKey(event: KeyPress): void {
        boardPane.handleKey(event);
    }

    component Slot: Lazy {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 100
    }

    spacing: Metrics.gap

    RowLayout {
        Layout.preferredHeight: 100
        spacing: Metrics.gap

        BoardPane {
            id: boardPane

            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: root.setup.pegs > 4 ? 130 : Metrics.wide || root.desk.isPlay || root.desk.board.isRings ? 100 : 70
            desk: root.desk
            roomForTools: root.desk.isPartial || root.setup.hasSibling || root.setup.hasHiddenTwins

            tools: Lazy {
                width: item ? item.implicitWidth : 0
                height: Metrics.touch
                active: boardPane.roomForTools

                sourceComponent: BoardTools {
                    desk: root.desk
                    setup: root.setup
                }
            }

            Lazy {
                width: item ? item.implicitWidth : 0
                height: item ? item.implicitHeight : 0
                active: root.desk.tablePercent >= 0

                sourceComponent: TableProgress {
                    percent: root.desk.tablePercent
                }
            }
        }
        Slot {
            // The plan is a hint, so without hints it could never be opened.
            active: root.choices.showTree && !root.finished && (!root.desk.isPlay || root.choices.showHints)

            sourceComponent: TreePane {
                tree: root.desk.tree
            }
        }
        Slot {
            active: root.finished

            sourceComponent: SummaryPane {
                play: root.desk.play

                PushButton {
                    objectName: "replay"
                    glyph: "play"
                    text: qsTr("Replay")
                    onClicked: root.desk.play.toggleReplay()
                }
                PushButton {
                    text: qsTr("Try again")
                    onClicked: root.desk.play.restart()
                }
                PushButton {
                    objectName: "oneMore"
                    visible: root.setup.size < root.setup.largestSize && !root.desk.isPartial
                    text: qsTr("One size up")
                    highlighted: true
                    onClicked: root.setup.grow(1)
                }
            }
        }
    }
    RowLayout {
        Layout.preferredHeight: 42
        visible: root.code || root.stack || root.moves || root.plot || root.gray
        spacing: Metrics.gap

        Slot {
            Layout.preferredWidth: root.gray ? 115 : 100
            active: root.code

            sourceComponent: CodePane {
                code: root.desk.code
                preferences: root.choices
            }
        }
        Slot {
            active: root.stack

            sourceComponent: StackPane {
                stack: root.desk.stack
            }
        }
        Slot {
            active: root.moves

            sourceComponent: MovesPane {
                play: root.desk.play
            }
        }
        Slot {
            active: root.plot

            sourceComponent: DistancePane {
                play: root.desk.play
                preferences: root.choices
            }
        }
        Slot {
            Layout.preferredWidth: root.setup.size > 32 ? 200 : 90
            active: root.gray

            sourceComponent: GrayPane {
                gray: root.desk.gray
            }
        }
    }
}
