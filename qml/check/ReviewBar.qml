pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

ColumnLayout {
    id: root

    required property CheckModel check
    required property Preferences preferences
    readonly property ListReview review: check.review
    readonly property bool replays: review.lastStep > 0

    component Track: Timeline {
        objectName: "timeline"
        Layout.fillWidth: true
        fraction: root.review.step / Math.max(1, root.review.lastStep)
        onMoved: root.review.goTo(Math.round(value * root.review.lastStep))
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

        PushButton {
            objectName: "checkBack"
            glyph: "left"
            text: root.check.hasClass ? qsTr("The class") : qsTr("Another list")
            onClicked: root.check.goBack()
        }
        PushButton {
            objectName: "restart"
            visible: root.replays
            glyph: "restart"
            spoken: qsTr("Restart")
            enabled: root.review.step > 0
            onClicked: root.review.goTo(0)
        }
        PlayPauseButton {
            visible: root.replays
            playing: root.review.playing
            onClicked: root.review.togglePlaying()
        }
        Stepper {
            objectName: "move"
            visible: root.replays
            text: qsTr("Move")
            canGoBack: root.review.step > 0
            canGoOn: root.review.step < root.review.lastStep
            onStepped: forwards => root.review.goTo(root.review.step + (forwards ? 1 : -1))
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
        PushButton {
            objectName: "toMistake"
            visible: root.replays && root.review.hasMistake
            glyph: "flag"
            text: qsTr("Mistake")
            onClicked: root.review.goToMistake()
        }
        PushButton {
            objectName: "better"
            visible: root.review.hasBetter
            glyph: "hint"
            text: qsTr("Best move")
            highlighted: root.review.showsBetter
            onClicked: root.review.toggleBetter()
        }
        SpeedButton {
            visible: root.replays
            preferences: root.preferences
        }
    }
}
