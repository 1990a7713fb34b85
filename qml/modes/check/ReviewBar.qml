pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

ColumnLayout {
    id: root

    required property CheckMode mode
    readonly property ListReview review: mode.review
    readonly property bool replays: review.replays
    readonly property TransportModel transport: review.desk.transport

    component Track: Timeline {
        objectName: "timeline"
        Layout.fillWidth: true
        fraction: root.transport.fraction
        onMoved: root.transport.scrub(value)
    }

    spacing: 0

    Track {
        visible: root.replays && !Metrics.wide
        Layout.topMargin: -Metrics.px(14)
        Layout.bottomMargin: -Metrics.px(8)
    }
    RowLayout {
        Layout.rightMargin: Metrics.corner
        spacing: Metrics.px(8)

        ActionButton {
            actions: root.mode.actions
            name: "checkBack"
        }
        ActionButton {
            actions: root.mode.actions
            name: "restart"
        }
        PlayPauseButton {
            actions: root.mode.actions
            transport: root.transport
        }
        Stepper {
            actions: root.mode.actions
            name: "go"
        }
        Track {
            visible: root.replays && Metrics.wide
            Layout.leftMargin: Metrics.gap
            Layout.rightMargin: Metrics.gap
        }
        Item {
            visible: !root.replays || !Metrics.wide
            Layout.fillWidth: true
        }
        ActionButton {
            actions: root.mode.actions
            name: "toMistake"
        }
        ActionButton {
            actions: root.mode.actions
            name: "better"
            highlighted: root.review.showsBetter
        }
        SpeedButton {
            visible: root.replays
            preferences: root.mode.preferences
        }
    }
}
