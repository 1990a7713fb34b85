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
        text: root.review.replays && (!Metrics.wide || Metrics.leftCorner > 2 * Metrics.touch) ? "" : spoken
        highlighted: !root.review.replays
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
        highlighted: !root.review.showsBetter && !root.mode.actions.named("goOn").enabled
        ground: root.review.showsBetter ? Colours.accentSoft : Colours.card
    }
    SpeedButton {
        visible: root.review.replays
        preferences: root.mode.preferences
    }
}
