import QtQuick
import HanoiLab
import HanoiLab.Models

ControlRow {
    id: root

    required property GuideMode mode

    NextButton {
        actions: root.mode.actions
        name: "lead"
    }
    ActionButton {
        actions: root.mode.actions
        name: "match"
    }
    ActionButton {
        actions: root.mode.actions
        name: "goBack"
        text: ""
    }
    NextButton {
        actions: root.mode.actions
        name: "next"
    }
    ActionButton {
        actions: root.mode.actions
        name: "auto"
        glyph: root.mode.advancing ? "pause" : "play"
        ground: root.mode.advancing ? Colours.accentSoft : Colours.card
    }
    Row {
        visible: !root.mode.matching

        ActionButton {
            actions: root.mode.actions
            name: "faster"
            flat: true
        }
        Words {
            anchors.verticalCenter: parent.verticalCenter
            text: qsTr("%1 s a move", "prose").arg(root.mode.preferences.guideSeconds)
            font.pixelSize: Metrics.caption
            lineHeight: Metrics.bilingual ? 0.76 : 1
            horizontalAlignment: Text.AlignHCenter
        }
        ActionButton {
            actions: root.mode.actions
            name: "slower"
            flat: true
        }
    }
}
