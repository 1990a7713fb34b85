import QtQuick
import HanoiLab
import HanoiLab.Models

// The switches that belong to one kind of puzzle, in the board's corner.
Row {
    id: root

    required property SessionMode mode
    readonly property SetupModel setup: mode.setup
    readonly property Preferences choices: mode.preferences
    readonly property UserAction whole: mode.actions.named("whole")

    CardTool {
        objectName: "whole"
        visible: root.whole.offered
        text: root.whole.title
        onClicked: root.whole.trigger()
    }
    CardTool {
        objectName: "numberTwins"
        visible: root.setup.hasHiddenTwins
        text: qsTr("Numbers")
        highlighted: root.choices.twinNumbers
        onClicked: root.choices.twinNumbers = !root.choices.twinNumbers
    }
    CardTool {
        objectName: "counting"
        visible: root.setup.hasSibling
        text: qsTr("1 & 2 as one")
        highlighted: root.setup.movesInPairs
        onClicked: root.setup.switchCounting()
    }
    CardTool {
        visible: root.setup.hasSlowMotion
        text: qsTr("Slow")
        highlighted: root.choices.slowMotion
        onClicked: root.choices.slowMotion = !root.choices.slowMotion
    }
    CardTool {
        visible: root.mode.desk.formsLine
        text: qsTr("Mirror")
        highlighted: root.choices.ringMirror
        onClicked: root.choices.ringMirror = !root.choices.ringMirror
    }
}
