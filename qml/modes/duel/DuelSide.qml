import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// One pupil's board, with its own counter, sentence, buttons and keys.
Card {
    id: root

    required property DuelMode mode
    required property int side
    readonly property Desk desk: side === 0 ? mode.left : mode.right

    color: side === 0 ? Colours.accentSoft : Colours.spareSoft

    ColumnLayout {
        anchors.fill: parent
        spacing: Metrics.px(4)

        Words {
            objectName: "sideCounter"
            Layout.fillWidth: true
            Layout.preferredWidth: 0
            Layout.preferredHeight: Metrics.large * (Metrics.bilingual ? 2.4 : 1.3)
            text: root.mode.counters[root.side]
            color: root.side === 0 ? Colours.accent : Colours.spare
            font.pixelSize: Metrics.large
            font.bold: true
            fontSizeMode: Text.Fit
            lineHeight: 0.8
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
            Layout.preferredHeight: Metrics.px(Metrics.bilingual && !root.mode.comparing ? 176 : 104)
            seatsNotices: false
            text: root.mode.summaries[root.side] ?? root.desk.narration
            tone: root.mode.comparing ? Tone.Neutral : root.desk.tone
        }
        RowLayout {
            Layout.fillHeight: false
            visible: !root.mode.comparing
            spacing: Metrics.px(10)

            ActionButton {
                actions: root.mode.actions
                name: "restart" + root.side
                text: ""
            }
            ActionButton {
                actions: root.mode.actions
                name: "undo" + root.side
            }
            Words {
                Layout.fillWidth: true
                text: root.mode.keys[root.side]
                fontSizeMode: Text.HorizontalFit
                color: Colours.muted
                font.pixelSize: Metrics.caption
                horizontalAlignment: Text.AlignRight
                Accessible.name: qsTr("Keys: %1").arg(text)
            }
            Icon {
                Layout.rightMargin: Metrics.gap
                name: "keys"
                colour: Colours.muted
            }
        }
    }
}
