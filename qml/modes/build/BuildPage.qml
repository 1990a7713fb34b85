pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

Item {
    id: root

    required property BuildMode mode
    readonly property bool editing: mode.selected >= 0

    ColumnLayout {
        anchors.fill: parent
        spacing: Metrics.px(6)

        BuildHeader {
            actions: root.mode.actions
            subheading: root.mode.desk.subheading
            counter: root.mode.counter
        }
        Stage {
            inColumns: true

            PaneSlot {
                across: Metrics.wide ? 1.2 : 1.45

                pane: DraftPane {
                    mode: root.mode
                }
            }
            PaneSlot {
                across: Metrics.wide ? 1.2 : 1.45
                wanted: root.mode.complete && root.mode.preferences.showStack
                neededHeight: 5 * Math.floor(Metrics.px(32) * 1.3) + 2 * Metrics.gap

                pane: StackPane {
                    stack: root.mode.desk.stack
                }
            }
            PaneSlot {
                band: 1

                pane: BoardPane {
                    desk: root.mode.desk
                    hasTimeline: root.mode.complete && !tree.wanted
                }
            }
            PaneSlot {
                id: tree

                band: 1
                down: 1.25
                wanted: root.mode.complete && root.mode.preferences.showTree

                pane: TreePane {
                    tree: root.mode.desk.tree
                    transport: root.mode.desk.transport
                }
            }
        }
        Narration {
            text: root.mode.narration
            tone: root.mode.tone
        }
        TransportBar {
            visible: !root.editing
            mode: root.mode
            transport: root.mode.desk.transport

            ActionButton {
                actions: root.mode.actions
                name: "runToEnd"
                text: Metrics.wide ? spoken : ""
                glyph: "end"
            }
        }
        ControlRow {
            id: choices

            visible: root.editing

            Repeater {
                model: 3

                PushButton {
                    required property int index

                    objectName: "choice" + index
                    width: Math.max(implicitWidth, (choices.room - Metrics.px(260)) / 3)
                    text: root.mode.options[index] ?? ""
                    font.pixelSize: Metrics.bilingual ? Metrics.button : Metrics.px(36)
                    font.bold: true
                    ground: Colours.accentSoft
                    // Naming the theme has the colour asked for again when that changes.
                    ink: Colours.theme === "" ? Colours.accent : root.mode.inkOf(text)
                    onClicked: root.mode.choose(index)
                }
            }
            ActionButton {
                actions: root.mode.actions
                name: "stopEditing"
            }
        }
    }
    OnAction {
        action: root.mode.actions.named("buildSize")
        onTriggered: sizePad.open()
    }
    SheetLoader {
        id: sizePad

        sourceComponent: NumberPad {
            heading: qsTr("Number of discs", "title")
            initial: root.mode.size
            presets: ["1", "2", "3", "4", "5"]
            range: qsTr("From 1 to %1").arg(root.mode.largestSize)
            onEntered: typed => settle(root.mode.setSize(typed))
        }
    }
}
