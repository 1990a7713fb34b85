pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// The bottom row: the modes, what this puzzle offers besides, and the choices that always apply.
RowLayout {
    id: root

    required property Workspace workspace
    readonly property Modes modes: workspace.modes

    component ModeButton: Choice {
        required property string mode
        required property string title
        required property string wayBack
        required property bool chosen

        objectName: mode + "Mode"
        text: title
        glyph: wayBack === "" ? "" : "undo"
        spoken: wayBack === "" ? title : wayBack
        highlighted: chosen
        onClicked: root.modes.choose(mode)
    }

    spacing: Metrics.px(Metrics.wide ? 8 : 5)

    ButtonGroupRow {
        Repeater {
            model: root.modes.mainButtons

            ModeButton {}
        }
    }
    LayoutRepeater {
        model: root.modes.extraButtons

        ModeButton {
            required property bool offered

            flat: false
            visible: offered
        }
    }
    Item {
        Layout.fillWidth: true
    }
    ActionButton {
        actions: root.workspace.actions
        name: "gallery"
    }
    ButtonGroupRow {
        visible: root.modes.followsPuzzle

        ActionButton {
            actions: root.workspace.actions
            name: "smaller"
            flat: true
        }
        ActionButton {
            actions: root.workspace.actions
            name: "size"
            flat: true
            horizontalPadding: 0
            font.bold: true
            font.pixelSize: Metrics.px(30)
            spoken: root.workspace.setup.sizeName + " " + text
        }
        ActionButton {
            actions: root.workspace.actions
            name: "larger"
            flat: true
        }
    }
    ActionButton {
        readonly property string language: root.workspace.preferences.language

        actions: root.workspace.actions
        name: "language"
        implicitWidth: Metrics.px(96)
        text: language === "zh" ? "中文" : language === "en" ? "EN" : "中+EN"
        spoken: row.title + " " + text
    }
    ActionButton {
        actions: root.workspace.actions
        name: "recent"
    }
    ActionButton {
        actions: root.workspace.actions
        name: "files"
    }
    ActionButton {
        actions: root.workspace.actions
        name: "options"
    }
    ActionButton {
        actions: root.workspace.actions
        name: "present"
        visible: !root.workspace.presenting
        text: Metrics.wide ? spoken : ""
    }
}
