pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

ControlRow {
    id: root

    required property LessonsMode mode

    component Button: ActionButton {
        actions: root.mode.actions
    }

    Button { name: "editorPages" }
    Button { name: "editorNote" }
    Row {
        spacing: Metrics.px(4)

        Button { name: "editorUndo"; width: Metrics.wide ? implicitWidth : Metrics.touch }
        Button { name: "editorRedo"; width: Metrics.wide ? implicitWidth : Metrics.touch }
    }
    Row {
        spacing: Metrics.px(4)

        Button { name: "editorBack"; width: Metrics.wide ? implicitWidth : Metrics.touch }
        Button { name: "editorOn"; width: Metrics.wide ? implicitWidth : Metrics.touch }
    }
    Button {
        name: "editorAdd"
        ink: Colours.accent
    }
    Button {
        name: "editorDone"
        highlighted: true
    }
    Button {
        name: "editorTeach"
        text: Metrics.wide ? spoken : ""
        ink: Colours.accent
    }
}
