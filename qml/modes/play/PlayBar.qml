pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

ControlRow {
    id: root

    required property PlayMode mode
    readonly property bool underWay: !mode.desk.play.solved && !mode.replaying

    pivot: hint

    component Button: ActionButton {
        actions: root.mode.actions
    }

    Button {
        name: "restartAttempt"
        visible: root.underWay
        text: ""
    }
    Button {
        name: "undo"
        visible: !root.mode.replaying
        text: root.underWay ? spoken : ""
    }
    Button {
        name: "redo"
        visible: root.underWay && (Metrics.wide || enabled)
        text: ""
    }
    NextButton {
        id: hint

        actions: root.mode.actions
        name: "hint"
        implicitWidth: Metrics.px(270)
        horizontalPadding: 0
        glyphAfter: false
    }
    Button {
        name: "why"
        ground: Colours.warningSoft
    }
    Button {
        name: "review"
        visible: root.mode.desk.play.solved && !root.mode.replaying
    }
    Button {
        name: "tryAgain"
    }
    NextButton {
        actions: root.mode.actions
        name: "oneMore"
    }
    Button {
        name: "detour"
        visible: row.offered && !root.mode.desk.play.solved
        ground: Colours.warningSoft
        highlighted: hint.visible && !hint.enabled
    }
    Button {
        name: "whole"
    }
    Button {
        name: "backToMine"
    }
    NextButton {
        actions: root.mode.actions
        name: "takeOver"
    }
    Button {
        name: "stopReplay"
        highlighted: true
    }
    SpeedButton {
        visible: root.mode.replaying
        preferences: root.mode.preferences
    }
}
