import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// One pupil's board, with its own score, sentence, buttons and keys.
Card {
    id: root

    required property DuelMode mode
    required property int side
    readonly property Desk desk: side === 0 ? mode.left : mode.right
    readonly property string honour: mode.honours[side]

    color: side === 0 ? Colours.accentSoft : Colours.spareSoft

    ColumnLayout {
        anchors.fill: parent
        spacing: Metrics.px(4)

        ScoreLine {
            mode: root.mode
            side: root.side
        }
        BoardPane {
            objectName: "duelBoard" + root.side
            Layout.fillWidth: true
            Layout.fillHeight: true
            enabled: !root.mode.comparing
            desk: root.desk

            Celebration {
                anchors.fill: parent
                visible: !root.mode.comparing
                active: root.honour !== ""
                still: root.mode.preferences.reducedMotion
            }
            // A finished tower stands on the right.
            Honour {
                objectName: "honour" + root.side
                x: Math.round(Math.max(0, parent.width * 0.34 - width / 2))
                y: Math.round((parent.height - height) * 0.55)
                visible: root.honour !== "" && !root.mode.comparing
                text: root.honour
            }
        }
        Narration {
            Layout.preferredHeight: Metrics.px(Metrics.bilingual && !root.mode.comparing ? 176 : 104)
            seatsNotices: false
            text: root.mode.countdown > 0 ? "" : root.mode.summaries[root.side] ?? root.desk.narration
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
            // The rings' own line shows the distance, and many keys leave no room for it.
            Words {
                id: distance

                visible: !root.desk.formsLine && (Metrics.wide || keys.text.length < 8)
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                Layout.preferredHeight: Metrics.touch + Metrics.px(Metrics.bilingual ? 12 : 0)
                text: root.mode.distances[root.side]
                fontSizeMode: Text.Fit
                font.pixelSize: Metrics.large
                lineHeight: 0.74
                horizontalAlignment: Text.AlignHCenter
            }
            Words {
                id: keys

                Layout.fillWidth: !distance.visible
                Layout.preferredWidth: distance.visible ? text.length * Metrics.caption * 0.56 : 1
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
