import QtQuick
import HanoiLab
import HanoiLab.Models

ControlRow {
    id: root

    required property LessonsMode mode

    pivot: next

    ActionButton {
        actions: root.mode.actions
        name: "editLesson"
        // In front of a class it is only behind ⋯.
        visible: !Metrics.presenting
    }
    ActionButton {
        actions: root.mode.actions
        name: "overview"
    }
    ActionButton {
        actions: root.mode.actions
        name: "lessonBack"
    }
    NextButton {
        id: next

        actions: root.mode.actions
        objectName: "lessonNext"
        // It stays under the teacher's finger as its words change.
        implicitWidth: Metrics.px(340)
        horizontalPadding: 0
        name: root.mode.player.atEnd ? "lessonFinish" : "lessonNext"
    }
    ActionButton {
        actions: root.mode.actions
        name: "lessonLink"
        ink: Colours.accent
    }
}
