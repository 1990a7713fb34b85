pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

// A stop on the path: the level's number and stars, its picture, and its name.
BareButton {
    id: root

    required property int index
    required property string title
    required property int stars
    required property string spoken
    property bool next: false
    property color ground

    objectName: "level" + (index + 1)
    Accessible.name: spoken

    background: Surface {
        shaded: !root.down
        color: root.down ? Colours.line : root.next ? Colours.card : root.ground
        border.color: root.next ? Colours.accent : Colours.outline
        border.width: root.next ? Metrics.px(6) : border.color.a > 0 ? Metrics.stroke : 0

        FocusRing {
            visible: root.visualFocus
            around: Metrics.cardRadius
        }
    }

    Rectangle {
        id: badge

        x: -Metrics.px(8)
        y: x
        width: Metrics.px(52)
        height: width
        radius: width / 2
        color: root.next ? Colours.accent : root.stars > 0 ? Colours.good : Colours.card
        border.color: root.next || root.stars > 0 ? color : Colours.strongLine
        border.width: Metrics.stroke

        Words {
            anchors.centerIn: parent
            anchors.verticalCenterOffset: -Metrics.px(1)
            text: root.index + 1
            color: root.next || root.stars > 0 ? Colours.card : Colours.ink
            font.pixelSize: Metrics.button
            font.bold: true
            Accessible.ignored: true
        }
    }
    Row {
        id: won

        anchors.horizontalCenter: parent.horizontalCenter
        y: Metrics.px(7)

        Repeater {
            model: 3

            LevelStar {
                required property int index

                width: Metrics.px(36)
                earned: index < root.stars
            }
        }
    }
    LevelPicture {
        x: Math.round((root.width - width) / 2)
        y: won.y + won.height
        width: Math.min(root.width - Metrics.pad, Math.round(height * 2.4))
        height: name.y - y - Metrics.px(2)
        level: root.index
        theme: Colours.theme
    }
    Bilingual {
        id: name

        y: root.height - height - Metrics.px(9)
        room: root.width
        text: root.title
        font.pixelSize: Metrics.bilingual || !Metrics.wide ? Metrics.px(24) : Metrics.button
        font.bold: true
        secondSize: Metrics.px(20)
    }
}
