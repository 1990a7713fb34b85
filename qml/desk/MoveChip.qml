import QtQuick
import HanoiLab
import HanoiLab.Models

// One move: its piece in that piece's colour, where it went, and a tick. The moves of a detour
// join in one band, which ends with what they cost together.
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
    required property bool joinsLeft
    required property bool joinsRight
    property bool latest: false

    signal tapped

    radius: Metrics.px(20)
    shaded: !undone && tone !== Tone.Warning
    color: undone ? Colours.page : tone === Tone.Warning ? Colours.warningSoft : Colours.card
    border.color: latest && tone !== Tone.Warning ? Colours.accent : Colours.outline
    Accessible.role: Accessible.ListItem
    Accessible.name: label + " " + verdict
    Accessible.onPressAction: tapped()

    Rectangle {
        x: root.joinsLeft ? 0 : root.radius
        width: root.width - x + (root.joinsRight ? Metrics.px(8) : -root.radius)
        height: root.height
        visible: root.joinsLeft || root.joinsRight
        color: root.color
    }
    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Metrics.px(12)
        opacity: root.undone ? 0.45 : 1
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
        opacity: root.undone ? 0.45 : 1
        text: root.route
        font.pixelSize: Metrics.caption
        Accessible.ignored: true
    }
    TapArea {
        onTapped: root.tapped()
    }
}
