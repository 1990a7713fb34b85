import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

RowLayout {
    id: root

    required property Desk desk
    readonly property PlayControl play: desk.play

    signal duelAsked

    spacing: Metrics.px(8)

    Item {
        Layout.fillWidth: true
    }
    PushButton {
        objectName: "restartAttempt"
        glyph: "restart"
        text: qsTr("Restart")
        enabled: root.play.movesMade > 0
        onClicked: root.play.restart()
    }
    PushButton {
        objectName: "undo"
        glyph: "undo"
        text: qsTr("Undo")
        enabled: root.play.movesMade > 0
        autoRepeat: true
        onClicked: root.play.undo()
    }
    PushButton {
        objectName: "redo"
        glyph: "redo"
        text: qsTr("Redo")
        enabled: root.play.canRedo
        autoRepeat: true
        onClicked: root.play.redo()
    }
    PushButton {
        objectName: "detour"
        visible: !root.play.replaying
        text: qsTr("Back to first detour")
        enabled: root.play.hasDetour
        onClicked: root.play.backToDetour()
    }
    PushButton {
        objectName: "hint"
        visible: root.desk.preferences.showHints && !root.play.replaying
        glyph: "hint"
        text: qsTr("Hint") + (root.play.hintLevel > 0 ? " " + root.play.hintLevel + "/3" : "")
        enabled: root.play.canHint
        highlighted: true
        onClicked: root.play.hint()
    }
    PushButton {
        objectName: "showFromHere"
        visible: root.desk.preferences.showHints && !root.play.replaying
        text: qsTr("Show me from here")
        enabled: root.play.canShow
        onClicked: root.desk.showFromHere()
    }
    PushButton {
        visible: root.play.replaying
        glyph: "pause"
        text: qsTr("Stop the replay")
        highlighted: true
        onClicked: root.play.toggleReplay()
    }
    PushButton {
        objectName: "duelMode"
        visible: !root.play.replaying && (Metrics.wide || Metrics.corner === 0)
        text: qsTr("Two players")
        onClicked: root.duelAsked()
    }
    SpeedButton {
        visible: root.play.replaying
        preferences: root.desk.preferences
    }
    Item {
        Layout.fillWidth: true
    }
}
