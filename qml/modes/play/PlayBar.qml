pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

RowLayout {
    id: root

    required property PlayMode mode

    component Button: ActionButton {
        actions: root.mode.actions
    }

    spacing: Metrics.px(8)

    Item {
        Layout.fillWidth: true
    }
    Button {
        name: "restartAttempt"
    }
    Button {
        name: "undo"
    }
    Button {
        name: "redo"
    }
    Button {
        name: "detour"
    }
    Button {
        name: "hint"
        highlighted: true
    }
    Button {
        name: "showFromHere"
    }
    Button {
        name: "stopReplay"
        highlighted: true
    }
    Button {
        name: "duelMode"
        visible: row.offered && (Metrics.wide || Metrics.corner === 0)
    }
    SpeedButton {
        visible: root.mode.replaying
        preferences: root.mode.preferences
    }
    Item {
        Layout.fillWidth: true
    }
}
