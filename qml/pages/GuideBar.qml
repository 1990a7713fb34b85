import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

RowLayout {
    id: root

    required property Desk desk
    required property GuideModel guide
    readonly property Preferences choices: desk.preferences

    spacing: Metrics.px(8)

    PushButton {
        objectName: "match"
        visible: !root.guide.matching
        text: qsTr("Match my toy again")
        onClicked: root.guide.match()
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
        visible: root.guide.matching

        Choice {
            text: qsTr("Take all off")
            highlighted: !root.guide.puttingOn
            onClicked: root.guide.puttingOn = false
        }
        Choice {
            objectName: "putOn"
            text: qsTr("Put all on")
            highlighted: root.guide.puttingOn
            onClicked: root.guide.puttingOn = true
        }
    }
    PushButton {
        objectName: "lead"
        visible: root.guide.matching
        text: qsTr("Lead me from here")
        glyph: "on"
        glyphAfter: true
        highlighted: true
        onClicked: root.guide.lead()
    }
    ButtonGroupRow {
        visible: !root.guide.matching

        PushButton {
            flat: true
            glyph: "minus"
            spoken: qsTr("Faster")
            enabled: root.choices.guideSeconds > 1
            onClicked: root.choices.guideSeconds -= 1
        }
        Words {
            height: Metrics.touch
            text: qsTr("%1 s a move").arg(root.choices.guideSeconds)
            font.pixelSize: Metrics.button
        }
        PushButton {
            flat: true
            glyph: "plus"
            spoken: qsTr("Slower")
            enabled: root.choices.guideSeconds < root.guide.longestPause
            onClicked: root.choices.guideSeconds += 1
        }
    }
    PushButton {
        objectName: "auto"
        visible: !root.guide.matching
        enabled: !root.guide.finished
        glyph: root.desk.watch.playing ? "pause" : "play"
        text: qsTr("By itself")
        highlighted: root.desk.watch.playing
        onClicked: root.guide.toggleAdvancing()
    }
    PushButton {
        visible: !root.guide.matching
        enabled: root.desk.watch.canGoBack
        glyph: "back"
        text: qsTr("Back")
        onClicked: root.guide.step(false)
    }
    PushButton {
        objectName: "next"
        visible: !root.guide.matching
        enabled: !root.guide.finished
        text: qsTr("Next (space)")
        highlighted: true
        onClicked: root.guide.step(true)
    }
}
