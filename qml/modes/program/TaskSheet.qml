pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// What the program is asked to do.
Sheet {
    id: root

    required property ProgramMode mode

    component Name: Words {
        Layout.alignment: Qt.AlignTop
        Layout.preferredHeight: Metrics.touch
        color: Colours.muted
    }
    component Choices: Flow {
        property alias names: buttons.model

        Layout.fillWidth: true
        spacing: Metrics.px(10)

        Repeater {
            id: buttons

            ActionChoice {
                required property string modelData

                row: root.mode.actions.named(modelData)
            }
        }
    }

    width: Math.min(Metrics.window.width - 2 * Metrics.pad, Metrics.px(1440))
    spoken: qsTr("Size and input", "title")
    closingIsNext: true
    passesKeys: false

    GridLayout {
        columns: 2
        columnSpacing: Metrics.pad
        rowSpacing: Metrics.gap

        Name {
            text: qsTr("Puzzle")
        }
        Choices {
            names: root.mode.task.puzzles
        }
        Name {
            visible: pegs.visible
            text: qsTr("Pegs")
        }
        Choices {
            id: pegs

            visible: root.mode.actions.named(root.mode.task.pegCounts[0]).offered
            names: root.mode.task.pegCounts
        }
        Name {
            text: qsTr("Size")
        }
        RowLayout {
            spacing: Metrics.pad

            ActionButton {
                actions: root.mode.actions
                name: "programSmaller"
            }
            Words {
                text: root.mode.task.size
                font.bold: true
            }
            ActionButton {
                actions: root.mode.actions
                name: "programLarger"
            }
        }
        Name {
            text: qsTr("Goal")
        }
        Choices {
            names: root.mode.task.goals
        }
        Name {
            text: qsTr("Written in")
        }
        Choices {
            names: ["dialect-py", "dialect-c", "dialect-cpp"]
        }
        Name {
            id: inputName

            text: qsTr("Input")
        }
        RowLayout {
            spacing: Metrics.pad

            Field {
                objectName: "programInput"
                implicitWidth: Metrics.px(400)
                text: root.mode.task.input
                maximumLength: 1000
                font.family: Colours.codeFamily
                Accessible.name: inputName.text
                onTextEdited: root.mode.task.input = text
            }
            Words {
                Layout.fillWidth: true
                text: qsTr("{n} stands for the size.", "prose")
                color: Colours.muted
                lineHeight: 0.84
                wrapMode: Text.Wrap
            }
        }
    }
}
