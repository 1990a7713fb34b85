import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

RowLayout {
    id: root

    required property LessonsMode mode
    readonly property LessonPlayer player: mode.player

    spacing: Metrics.px(8)

    ActionButton {
        actions: root.mode.actions
        name: "overview"
    }
    ActionButton {
        actions: root.mode.actions
        name: "notes"
    }
    ButtonGroupRow {
        visible: root.player.hasPuzzle

        ActionButton {
            actions: root.mode.actions
            name: "watchThis"
            flat: true
        }
        ActionButton {
            actions: root.mode.actions
            name: "playThis"
            flat: true
        }
    }
    ActionButton {
        actions: root.mode.actions
        name: "lessonLink"
        ink: Colours.accent
    }
    Item {
        Layout.fillWidth: true
    }
    ActionButton {
        actions: root.mode.actions
        name: "lessonBack"
        implicitWidth: Metrics.px(96)
    }
    ActionButton {
        actions: root.mode.actions
        objectName: "lessonNext"
        implicitWidth: Metrics.px(230)
        glyphAfter: true
        highlighted: true
        name: root.player.atEnd ? "lessonFinish" : "lessonNext"
    }
}
