pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

ColumnLayout {
    id: root

    required property Mode mode
    required property TransportModel transport
    // Buttons of the mode's own, which stand after the timeline.
    property alias extras: extraRow.data
    readonly property bool ownRow: !Metrics.wide || transport.hasStages

    component Track: Timeline {
        Layout.fillWidth: true
        fraction: root.transport.fraction
        marks: root.transport.stages
        onMoved: root.transport.scrub(value)
    }

    component Steps: Stepper {
        actions: root.mode.actions
    }

    spacing: 0

    Track {
        objectName: "timeline"
        visible: root.ownRow
        Layout.topMargin: -Metrics.px(14)
        Layout.bottomMargin: -Metrics.px(root.transport.hasStages ? 0 : 8)
    }
    RowLayout {
        Layout.rightMargin: Metrics.corner
        spacing: Metrics.px(8)

        ActionButton {
            actions: root.mode.actions
            name: "restart"
        }
        PlayPauseButton {
            actions: root.mode.actions
            transport: root.transport
        }
        Steps {
            name: "move"
        }
        Steps {
            name: "in"
        }
        Steps {
            name: "over"
        }
        Steps {
            name: "out"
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
        Row {
            id: extraRow
        }
        PushButton {
            objectName: "stages"
            visible: root.transport.hasStages
            text: qsTr("Stages")
            onClicked: stages.open()
        }
        ActionButton {
            actions: root.mode.actions
            name: "goTo"
        }
        SpeedButton {
            preferences: root.mode.preferences
        }
    }
    SheetLoader {
        id: stages

        sourceComponent: StagesSheet {
            transport: root.transport
        }
    }
    GoToPad {
        id: pad

        transport: root.transport
    }
    OnAction {
        action: root.mode.actions.named("goTo")
        onTriggered: pad.open()
    }
}
