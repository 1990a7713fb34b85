import QtQuick
import HanoiLab
import HanoiLab.Models

ControlRow {
    id: root

    required property CheckMode mode
    readonly property ListReview review: mode.review

    ActionButton {
        actions: root.mode.actions
        name: "checkBack"
        text: root.review.replays ? "" : spoken
    }
    StepButtons {
        actions: root.mode.actions
        transport: root.review.desk.transport
    }
    ActionButton {
        actions: root.mode.actions
        name: "toMistake"
        text: Metrics.wide ? spoken : ""
    }
    ActionButton {
        actions: root.mode.actions
        name: "better"
        ground: root.review.showsBetter ? Colours.accentSoft : Colours.card
    }
    SpeedButton {
        visible: root.review.replays
        preferences: root.mode.preferences
    }
}
