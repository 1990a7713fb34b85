pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

ColumnLayout {
    id: root

    required property Desk desk
    property bool offersPlay: true
    readonly property WatchControl watch: desk.watch
    readonly property bool ownRow: !Metrics.wide || watch.hasStages

    function askForMove(): void {
        goTo.clicked();
    }

    component Track: Timeline {
        Layout.fillWidth: true
        fraction: root.watch.fraction
        marks: root.watch.stages
        onMoved: root.watch.scrub(value)
    }

    component Steps: Stepper {
        required property int kind

        canGoBack: root.watch.canGoBack
        canGoOn: root.watch.canGoOn
        onStepped: forwards => root.watch.step(kind, forwards)
    }

    spacing: 0

    Track {
        objectName: "timeline"
        visible: root.ownRow
        Layout.topMargin: -Metrics.px(14)
        Layout.bottomMargin: -Metrics.px(root.watch.hasStages ? 0 : 8)
    }
    RowLayout {
        Layout.rightMargin: Metrics.corner
        spacing: Metrics.px(8)

        PushButton {
            objectName: "restart"
            glyph: "restart"
            spoken: qsTr("Restart")
            enabled: root.watch.canGoBack
            onClicked: root.watch.scrub(0)
        }
        PlayPauseButton {
            playing: root.watch.playing
            onClicked: root.watch.togglePlaying()
        }
        Steps {
            objectName: "move"
            kind: WatchControl.ByMove
            text: qsTr("Move")
        }
        Steps {
            objectName: "in"
            kind: WatchControl.In
            text: qsTr("In")
        }
        Steps {
            objectName: "over"
            kind: WatchControl.Over
            text: qsTr("Over")
        }
        Steps {
            objectName: "out"
            kind: WatchControl.Out
            text: qsTr("Out")
        }
        Track {
            objectName: "timeline"
            visible: !root.ownRow
            Layout.leftMargin: Metrics.gap
            Layout.rightMargin: Metrics.gap
        }
        Item {
            visible: root.ownRow
            Layout.fillWidth: true
        }
        PushButton {
            objectName: "tryFromHere"
            visible: root.offersPlay && (Metrics.wide || Metrics.corner === 0)
            text: Metrics.wide && !Metrics.presenting ? qsTr("Let me try from here") : qsTr("Try here")
            onClicked: root.desk.tryFromHere()
        }
        PushButton {
            objectName: "stages"
            visible: root.watch.hasStages
            text: qsTr("Stages")
            onClicked: stages.open()
        }
        GoToButton {
            id: goTo

            watch: root.watch
        }
        SpeedButton {
            preferences: root.desk.preferences
        }
    }
    SheetLoader {
        id: stages

        sourceComponent: StagesSheet {
            watch: root.watch
        }
    }
}
