import QtQuick
import HanoiLab
import HanoiLab.Models

// The line on which all positions of the rings lie, and the student's place on it.
Item {
    id: root

    required property GrayModel gray

    implicitHeight: Metrics.px(84)

    Rectangle {
        id: track

        x: Metrics.px(18)
        y: Metrics.px(26)
        width: parent.width - 2 * x
        height: Metrics.px(6)
        radius: height / 2
        color: Colours.strongLine

        Rectangle {
            x: Math.min(root.gray.here, root.gray.goal) * parent.width
            width: Math.abs(root.gray.here - root.gray.goal) * parent.width
            height: parent.height
            color: Colours.accent
        }
        Rectangle {
            id: allOn

            x: root.gray.allOn * parent.width - width / 2
            anchors.verticalCenter: parent.verticalCenter
            width: Metrics.px(3)
            height: Metrics.px(20)
            color: Colours.muted
        }
        Icon {
            x: root.gray.goal * parent.width - width / 4
            y: -height * 0.8
            name: "flag"
            colour: Colours.good
        }
        Rectangle {
            x: root.gray.here * parent.width - width / 2
            anchors.verticalCenter: parent.verticalCenter
            width: Metrics.px(34)
            height: width
            radius: width / 2
            color: Colours.accent

            Icon {
                anchors.centerIn: parent
                width: parent.width * 0.6
                name: root.gray.heading > 0 ? "on" : root.gray.heading < 0 ? "back" : ""
                colour: Colours.card
            }
        }
    }
    Words {
        anchors.bottom: parent.bottom
        text: qsTr("all off")
        color: Colours.muted
        font.pixelSize: Metrics.caption
    }
    Words {
        anchors.bottom: parent.bottom
        x: Math.min(track.x + allOn.x - width / 2, parent.width - width)
        visible: root.gray.allOn > 0
        text: qsTr("all on")
        color: Colours.muted
        font.pixelSize: Metrics.caption
    }
    Viewer {
        model: root.gray
        active: root.visible
    }
}
