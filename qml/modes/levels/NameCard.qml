import QtQuick
import HanoiLab
import HanoiLab.Models

// One pupil: a sign or an initial, the name, and the stars won so far.
BareButton {
    id: root

    required property string player
    required property string name
    required property string sign
    required property string initial
    required property color colour
    required property int stars
    required property bool current

    objectName: "pupil-" + player
    Accessible.name: name + ", " + qsTr("stars: %1").arg(stars)

    background: Surface {
        shaded: !root.down
        color: root.down || root.current ? Colours.accentSoft : Colours.card
        border.color: root.current ? Colours.accent : Colours.outline

        FocusRing {
            visible: root.visualFocus
            around: Metrics.cardRadius
        }
    }

    Rectangle {
        id: badge

        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round((label.y - height) * 0.6)
        width: Math.round(Math.min(root.width * 0.56, label.y * 0.8))
        height: width
        radius: width / 2
        color: root.colour

        Stroke {
            anchors.fill: parent
            outline: root.sign
            view: Qt.rect(-6, -6, 36, 36)
            colour: Colours.discInk
            thickness: 0.5
            filled: true
        }
        Words {
            anchors.centerIn: parent
            visible: root.sign === ""
            text: root.initial
            color: Colours.discInk
            font.pixelSize: Math.max(1, badge.width * 0.5)
            font.bold: true
            Accessible.ignored: true
        }
    }
    Words {
        id: label

        x: Metrics.gap
        y: count.y - height
        width: root.width - 2 * x
        height: Metrics.px(64)
        text: root.name
        font.pixelSize: Metrics.px(38)
        font.bold: true
        fontSizeMode: Text.Fit
        minimumPixelSize: Metrics.px(20)
        wrapMode: Text.Wrap
        elide: Text.ElideRight
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }
    Row {
        id: count

        anchors.horizontalCenter: parent.horizontalCenter
        y: root.height - height - Metrics.gap
        spacing: Metrics.px(6)

        LevelStar {
            anchors.verticalCenter: parent.verticalCenter
            width: Metrics.px(40)
            earned: root.stars > 0
        }
        Words {
            text: root.stars
            color: Colours.muted
            font.pixelSize: Metrics.px(30)
            Accessible.ignored: true
        }
    }
}
