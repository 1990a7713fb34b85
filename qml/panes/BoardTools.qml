import QtQuick
import HanoiLab
import HanoiLab.Models

// The switches that belong to one kind of puzzle, in the board's corner.
Row {
    id: root

    required property Desk desk
    required property SetupModel setup
    readonly property Preferences choices: desk.preferences

    CardTool {
        objectName: "whole"
        visible: root.desk.isPartial
        text: qsTr("Whole puzzle")
        onClicked: root.desk.returnToWhole()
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
        visible: root.desk.board.isRings
        text: qsTr("Slow")
        highlighted: root.choices.slowMotion
        onClicked: root.choices.slowMotion = !root.choices.slowMotion
    }
    CardTool {
        visible: root.desk.board.isRings
        text: qsTr("Mirror")
        highlighted: root.choices.ringMirror
        onClicked: root.choices.ringMirror = !root.choices.ringMirror
    }
}
