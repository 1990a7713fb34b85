pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// Behind the button ☰: the puzzles, their sizes and the modes.
Sheet {
    id: root

    required property Workspace workspace
    readonly property SetupModel setup: workspace.setup
    readonly property Modes modes: workspace.modes

    component Caption: Bilingual {
        anchors.verticalCenter: parent.verticalCenter
        colour: Colours.muted
    }
    component Group: Row {
        height: Metrics.touch
        spacing: Metrics.px(8)
    }

    width: Metrics.window.width - 2 * Metrics.pad
    spoken: qsTr("Modes and puzzles")
    closeText: qsTr("Done")
    closingIsNext: true

    actions: LayoutRepeater {
        model: root.modes.buttons

        Choice {
            required property string mode
            required property string title
            required chosen
            required property bool offered

            objectName: mode + "Mode"
            visible: offered
            text: title
            font.bold: true
            onClicked: {
                root.close();
                root.modes.choose(mode);
            }
        }
    }

    PuzzleStrip {
        Layout.fillWidth: true
        setup: root.setup
        current: root.modes.followsPuzzle ? root.setup.puzzle : -1
        onPicked: index => {
            root.modes.showPuzzle();
            root.setup.choosePuzzle(index);
        }
    }
    Words {
        objectName: "puzzleRules"
        Layout.fillWidth: true
        Layout.preferredHeight: Metrics.px(Metrics.bilingual ? 104 : 72)
        text: root.modes.followsPuzzle ? root.setup.rules : qsTr("Choose a puzzle to play it freely.")
        color: Colours.muted
        fontSizeMode: Text.Fit
        lineHeight: 0.86
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
    }
    Item {
        Layout.fillWidth: true
        implicitHeight: options.height

        Flow {
            id: options

            width: root.availableWidth
            spacing: Metrics.px(Metrics.wide ? 28 : 16)

            Group {
                Caption {
                    text: root.setup.sizeName
                }
                ActionButton {
                    actions: root.workspace.actions
                    name: "smaller"
                    onClicked: root.modes.showPuzzle()
                }
                ActionButton {
                    actions: root.workspace.actions
                    name: "size"
                    font.bold: true
                    font.pixelSize: Metrics.px(36)
                    spoken: root.setup.sizeName + " " + text
                    onClicked: {
                        root.close();
                        root.modes.showPuzzle();
                    }
                }
                ActionButton {
                    actions: root.workspace.actions
                    name: "larger"
                    onClicked: root.modes.showPuzzle()
                }
            }
            ActionButton {
                actions: root.workspace.actions
                name: "edit"
                onClicked: {
                    root.close();
                    root.modes.showPuzzle();
                }
            }
            Group {
                visible: root.setup.hasPegChoice

                Caption {
                    text: qsTr("Pegs")
                }
                Repeater {
                    model: root.setup.pegChoices

                    Choice {
                        required property int modelData

                        objectName: "pegs" + modelData
                        width: Metrics.touch
                        text: modelData
                        chosen: root.setup.pegs === modelData
                        onClicked: root.setup.setPegs(modelData)
                    }
                }
            }
            Group {
                visible: root.setup.hasMethods

                Caption {
                    text: qsTr("Method")
                }
                Repeater {
                    model: root.setup.methods

                    Choice {
                        required property int index
                        required property string name
                        required chosen

                        objectName: "method" + index
                        text: name
                        onClicked: root.setup.chooseMethod(index)
                    }
                }
            }
        }
    }
    Rectangle {
        Layout.fillWidth: true
        Layout.topMargin: Metrics.px(6)
        implicitHeight: Metrics.stroke
        color: Colours.line
    }
}
