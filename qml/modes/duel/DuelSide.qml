import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// One pupil's board, with its own counter, sentence, buttons and keys.
ColumnLayout {
    id: root

    required property DuelMode mode
    required property int side
    readonly property Desk desk: side === 0 ? mode.left : mode.right

    Layout.preferredWidth: 1
    spacing: Metrics.px(6)

    Words {
        objectName: "sideCounter"
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        Layout.preferredHeight: Metrics.large * 1.5
        text: (root.side === 0 ? qsTr("Left", "player") : qsTr("Right", "player")) + "  ·  " + root.desk.counter
        color: Colours.accent
        font.pixelSize: Metrics.large
        font.bold: true
        fontSizeMode: Text.HorizontalFit
        horizontalAlignment: Text.AlignHCenter
    }
    BoardPane {
        objectName: "duelBoard" + root.side
        Layout.fillWidth: true
        Layout.fillHeight: true
        enabled: !root.mode.comparing
        desk: root.desk
    }
    Narration {
        Layout.fillWidth: true
        Layout.preferredHeight: Metrics.px(Metrics.bilingual ? 130 : 90)
        text: root.mode.summaries[root.side] ?? root.desk.narration
        tone: root.mode.comparing ? Tone.Neutral : root.desk.tone
    }
    RowLayout {
        Layout.fillHeight: false
        visible: !root.mode.comparing
        spacing: Metrics.px(8)

        ActionButton {
            actions: root.mode.actions
            name: "restart" + root.side
        }
        ActionButton {
            actions: root.mode.actions
            name: "undo" + root.side
        }
        Words {
            Layout.fillWidth: true
            text: qsTr("Keys: %1").arg(root.mode.keys[root.side])
            fontSizeMode: Text.HorizontalFit
            color: Colours.muted
            font.pixelSize: Metrics.small
        }
    }
}
