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

        Header {
            Layout.fillWidth: true
            heading: qsTr("Build the recursion", "title")
            subheading: root.mode.desk.subheading
            counter: root.mode.counter
        }
        RowLayout {
            spacing: Metrics.gap

            ColumnLayout {
                Layout.fillWidth: false
                Layout.preferredWidth: root.width * 0.56
                Layout.maximumWidth: root.width * 0.56
                spacing: Metrics.gap

                DraftPane {
                    Layout.fillWidth: true
                    Layout.fillHeight: !stack.visible
                    mode: root.mode
                }
                StackPane {
                    id: stack

                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    visible: root.mode.complete && root.mode.preferences.showStack
                    stack: root.mode.desk.stack
                }
            }
            ColumnLayout {
                spacing: Metrics.gap

                Card {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.preferredHeight: Metrics.wide ? 52 : 58

                    BoardView {
                        anchors.fill: parent
                        board: root.mode.desk.board
                    }
                }
                TreePane {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.preferredHeight: 58
                    visible: root.mode.complete && root.mode.preferences.showTree
                    tree: root.mode.desk.tree
                }
            }
        }
        Narration {
            Layout.fillWidth: true
            text: root.mode.narration
            tone: root.mode.tone
        }
        TransportBar {
            Layout.fillHeight: false
            visible: !root.editing
            mode: root.mode
            transport: root.mode.desk.transport
        }
        RowLayout {
            Layout.fillHeight: false
            visible: root.editing
            spacing: Metrics.gap

            Repeater {
                model: 3

                PushButton {
                    required property int index

                    objectName: "choice" + index
                    Layout.fillWidth: true
                    Layout.preferredWidth: Metrics.touch
                    Layout.preferredHeight: Metrics.touch + (Metrics.wide ? 0 : Metrics.px(44))
                    text: root.mode.options[index] ?? ""
                    font.pixelSize: Metrics.large
                    highlighted: true
                    onClicked: root.mode.choose(index)
                }
            }
            ActionButton {
                actions: root.mode.actions
                name: "stopEditing"
            }
        }
        RowLayout {
            Layout.fillHeight: false
            Layout.rightMargin: Metrics.corner
            spacing: Metrics.px(8)

            ActionButton {
                actions: root.mode.actions
                name: "clearBlanks"
            }
            ActionButton {
                actions: root.mode.actions
                name: "findBug"
            }
            ActionButton {
                actions: root.mode.actions
                name: "runToEnd"
                visible: row.offered && !root.mode.actions.named("copyCpp").offered
            }
            ActionButton {
                actions: root.mode.actions
                name: "copyCpp"
            }
            ActionButton {
                actions: root.mode.actions
                name: "copyPython"
            }
            Item {
                Layout.fillWidth: true
            }
            PushButton {
                objectName: "buildSize"
                text: qsTr("Discs: %1").arg(root.mode.size)
                onClicked: sizePad.open()
            }
        }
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
