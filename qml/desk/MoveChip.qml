import QtQuick
import HanoiLab
import HanoiLab.Models

// One move: its piece in that piece's colour, where it went, and a tick or what it cost.
Surface {
    id: root

    required property string label
    required property string verdict
    required property int tone
    required property bool undone
    required property string piece
    required property color colour
    required property string route
    required property string extra
    property bool latest: false

    signal tapped

    radius: Metrics.px(20)
    shaded: !undone
    opacity: undone ? 0.45 : 1
    color: tone === Tone.Warning ? Colours.warningSoft : Colours.card
    border.color: latest ? Colours.accent : Colours.outline
    Accessible.role: Accessible.ListItem
    Accessible.name: label + " " + verdict
    Accessible.onPressAction: tapped()

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Metrics.px(12)
        spacing: Metrics.px(6)

        Rectangle {
            id: disc

            width: Math.max(Metrics.px(54), number.implicitWidth + Metrics.gap)
            height: Metrics.px(38)
            radius: height / 2
            color: root.colour

            Words {
                id: number

                anchors.centerIn: parent
                anchors.verticalCenterOffset: -Metrics.px(1)
                text: root.piece
                color: Colours.discInk
                font.pixelSize: Metrics.caption
                font.bold: true
                Accessible.ignored: true
            }
        }
        Icon {
            anchors.verticalCenter: disc.verticalCenter
            visible: root.tone === Tone.Good
            name: "tick"
            colour: Colours.good
        }
        Words {
            height: disc.height
            visible: root.extra !== ""
            // A cost of many digits is told in the sentence beneath.
            text: root.extra.length > 3 ? "+…" : root.extra
            color: Colours.warning
            font.pixelSize: Metrics.caption
            font.bold: true
            Accessible.ignored: true
        }
    }
    Words {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Metrics.px(52)
        text: root.route
        font.pixelSize: Metrics.caption
        Accessible.ignored: true
    }
    TapArea {
        onTapped: root.tapped()
    }
}
