pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// The puzzle of a lesson's board, its goal, and who moves on it.
Sheet {
    id: root

    required property SetupModel gallery
    required property BoardSetup setup

    component Label: Bilingual {
        width: Metrics.px(130)
        anchors.verticalCenter: parent.verticalCenter
        colour: Colours.muted
        alignment: Text.AlignLeft
    }

    width: Metrics.window.width - 2 * Metrics.pad
    spoken: qsTr("Board")
    closeText: qsTr("Done")
    closingIsNext: true

    actions: Toggle {
        objectName: "pupilsPlay"
        text: qsTr("Pupils can play on it")
        on: root.setup.playable
        onClicked: root.setup.playAsked(!on)
    }

    PuzzleStrip {
        Layout.fillWidth: true
        setup: root.gallery
        current: root.setup.puzzle
        onPicked: index => root.setup.choosePuzzle(index)
    }
    Words {
        Layout.fillWidth: true
        Layout.preferredHeight: Metrics.px(Metrics.bilingual ? 104 : 72)
        text: root.setup.rules
        color: Colours.muted
        fontSizeMode: Text.Fit
        lineHeight: 0.86
        wrapMode: Text.Wrap
    }
    Row {
        visible: pegs.count > 0
        spacing: Metrics.px(8)

        Label {
            text: qsTr("Pegs")
        }
        Repeater {
            id: pegs

            model: root.setup.pegChoices

            Choice {
                required property int modelData

                objectName: "boardPegs" + modelData
                text: modelData
                chosen: modelData === root.setup.pegs
                onClicked: root.setup.choosePegs(modelData)
            }
        }
    }
    Row {
        spacing: Metrics.px(8)

        Label {
            text: qsTr("Goal")
        }
        Repeater {
            model: root.setup.places

            Choice {
                required property int index
                required property string modelData

                objectName: "boardGoal" + index
                text: modelData
                chosen: index === root.setup.goal
                onClicked: root.setup.chooseGoal(index)
            }
        }
    }
}
