pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

Item {
    id: root

    required property ProgramMode mode
    readonly property bool showsTree: mode.hasCalls && mode.preferences.showTree
    readonly property bool showsStack: mode.hasStack && mode.preferences.showStack
    readonly property bool showsOutput: mode.hasOutput && mode.preferences.showOutput

    ColumnLayout {
        anchors.fill: parent
        spacing: Metrics.px(6)

        BuildHeader {
            actions: root.mode.actions
            subheading: root.mode.subheading
            verdict: root.mode.verdict
            isGood: root.mode.isRight
            counter: root.mode.counter
        }
        // Two columns, so that the source can be taller than the board. Each is a stage of its own.
        Stage {
            PaneSlot {
                id: words

                across: root.mode.showsRun ? (Metrics.wide ? 0.72 : 0.85) : 1.6
                canBeEnlarged: !root.showsStack
                onCanBeEnlargedChanged: enlarged = false

                pane: Stage {
                    readonly property bool isTaken: source.enlarged || stack.enlarged

                    onIsTakenChanged: words.enlarged = isTaken

                    PaneSlot {
                        id: source

                        down: 2.1

                        pane: SourcePane {
                            mode: root.mode
                        }
                    }
                    PaneSlot {
                        id: stack

                        band: 1
                        neededHeight: 0
                        wanted: root.showsStack
                        prepared: root.mode.hasRun

                        pane: StackPane {
                            stack: root.mode.desk.stack
                        }
                    }
                }
            }
            PaneSlot {
                id: pictures

                canBeEnlarged: !root.showsTree && !root.showsOutput
                onCanBeEnlargedChanged: enlarged = false

                pane: Stage {
                    readonly property bool isTaken: board.enlarged || output.enlarged || tree.enlarged

                    onIsTakenChanged: pictures.enlarged = isTaken

                    PaneSlot {
                        id: board

                        pane: BoardPane {
                            desk: root.mode.desk
                            hasTimeline: root.mode.showsRun && !root.showsTree
                        }
                    }
                    PaneSlot {
                        id: output

                        across: root.mode.desk.output.columns > 20 ? 1 : 0.62
                        neededHeight: 0
                        wanted: root.showsOutput
                        prepared: root.mode.hasRun

                        pane: OutputPane {
                            output: root.mode.desk.output
                        }
                    }
                    PaneSlot {
                        id: tree

                        band: 1
                        down: 1.15
                        wanted: root.showsTree
                        prepared: root.mode.hasRun

                        pane: TreePane {
                            tree: root.mode.desk.tree
                            transport: root.mode.desk.transport
                        }
                    }
                }
            }
        }
        Narration {
            text: root.mode.narration
            tone: root.mode.tone
        }
        TransportBar {
            visible: root.mode.showsRun
            mode: root.mode
            transport: root.mode.desk.transport

            ActionButton {
                actions: root.mode.actions
                name: "programHelp"
                highlighted: !root.mode.actions.named("goOn").enabled && !suggestion.visible
            }
            ActionButton {
                id: suggestion

                actions: root.mode.actions
                name: "programSuggestion"
                ground: Colours.accentSoft
                ink: Colours.accent
            }
            ActionButton {
                actions: root.mode.actions
                name: "editProgram"
            }
        }
        ControlRow {
            visible: !root.mode.showsRun

            ActionButton {
                actions: root.mode.actions
                name: "openProgram"
            }
            ActionButton {
                actions: root.mode.actions
                name: "programTask"
            }
            NextButton {
                actions: root.mode.actions
                name: "runProgram"
            }
        }
    }
    Lazy {
        anchors.centerIn: parent
        width: Metrics.px(720)
        height: item ? item.implicitHeight : 0
        active: root.mode.percent >= 0

        sourceComponent: BusyCard {
            doing: qsTr("Running…", "title")
            percent: root.mode.percent
            actions: root.mode.actions
            cancel: "cancelRun"
        }
    }
    SheetLoader {
        id: task

        sourceComponent: TaskSheet {
            mode: root.mode
        }
    }
    SheetLoader {
        id: agreement

        sourceComponent: Sheet {
            id: sheet

            heading: qsTr("Run this program?", "title")
            closeText: qsTr("Cancel")
            passesKeys: false
            onOpened: yes.forceActiveFocus()

            actions: PushButton {
                id: yes

                objectName: "agreeAndRun"
                text: qsTr("Run it")
                glyph: "play"
                highlighted: true
                onClicked: {
                    sheet.close();
                    root.mode.agreeAndRun();
                }
            }

            Words {
                Layout.preferredWidth: Metrics.px(1000)
                Layout.fillWidth: true
                text: qsTr("It runs on this computer with your own rights, just as in your editor, so it can read and change your files. Run only a program that you trust. It is stopped if it takes too much time or memory.", "prose")
                font.pixelSize: Metrics.caption
                wrapMode: Text.Wrap
            }
        }
    }
    FileChooser {
        id: opener

        title: qsTr("Open a program")
        filter: "Python, C, C++ (*.py *.pyw *.c *.cpp *.cc *.cxx)"
        onChosen: place => root.mode.open(place)
    }
    FileChooser {
        id: saver

        title: qsTr("Save the program")
        filter: opener.filter
        onChosen: place => root.mode.source.saveAs(place)
    }
    OnAction {
        action: root.mode.actions.named("programTask")
        onTriggered: task.open()
    }
    OnAction {
        action: root.mode.actions.named("openProgram")
        onTriggered: opener.chooseFile()
    }
    OnAction {
        action: root.mode.actions.named("saveProgram")
        onTriggered: saver.chooseNewFile(root.mode.source.suggestedFile())
    }
    Connections {
        function onAgreementWanted(): void {
            agreement.open();
        }

        target: root.mode
    }
}
