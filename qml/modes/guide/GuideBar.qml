import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

RowLayout {
    id: root

    required property GuideMode mode
    readonly property Preferences choices: mode.preferences

    spacing: Metrics.px(8)

    ActionButton {
        actions: root.mode.actions
        name: "match"
    }
    PushButton {
        text: qsTr("Mirror")
        highlighted: root.choices.ringMirror
        onClicked: root.choices.ringMirror = !root.choices.ringMirror
    }
    Item {
        Layout.fillWidth: true
    }
    ButtonGroupRow {
        visible: root.mode.matching

        Choice {
            text: qsTr("Take all off")
            highlighted: !root.mode.puttingOn
            onClicked: root.mode.puttingOn = false
        }
        Choice {
            objectName: "putOn"
            text: qsTr("Put all on")
            highlighted: root.mode.puttingOn
            onClicked: root.mode.puttingOn = true
        }
    }
    ActionButton {
        actions: root.mode.actions
        name: "lead"
        glyphAfter: true
        highlighted: true
    }
    ButtonGroupRow {
        visible: !root.mode.matching

        ActionButton {
            actions: root.mode.actions
            name: "faster"
            flat: true
        }
        Words {
            height: Metrics.touch
            text: qsTr("%1 s a move").arg(root.choices.guideSeconds)
            font.pixelSize: Metrics.button
        }
        ActionButton {
            actions: root.mode.actions
            name: "slower"
            flat: true
        }
    }
    ActionButton {
        actions: root.mode.actions
        name: "auto"
        glyph: root.mode.advancing ? "pause" : "play"
        highlighted: root.mode.advancing
    }
    ActionButton {
        actions: root.mode.actions
        name: "goBack"
    }
    ActionButton {
        actions: root.mode.actions
        name: "next"
        highlighted: true
    }
}
