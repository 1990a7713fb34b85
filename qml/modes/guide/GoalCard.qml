pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// The two goals, each a picture with a radio mark, so that neither is taken for a command.
Card {
    id: root

    required property GuideMode mode

    component Goal: Choice {
        id: goal

        required property Board picture

        Layout.fillWidth: true
        Layout.fillHeight: true
        ground: Colours.page

        BoardView {
            x: Metrics.pad
            y: Metrics.gap
            width: goal.width - 2 * x
            height: caption.y - y - Metrics.px(6)
            board: goal.picture
            picture: true
        }
        Row {
            id: caption

            anchors.horizontalCenter: parent.horizontalCenter
            y: goal.height - height - Metrics.gap
            spacing: Metrics.gap

            Rectangle {
                anchors.verticalCenter: parent.verticalCenter
                width: 2 * Metrics.px(18)
                height: width
                radius: width / 2
                color: Colours.card
                border.color: goal.chosen ? Colours.accent : Colours.strongLine
                border.width: Metrics.px(3)

                Rectangle {
                    anchors.fill: parent
                    anchors.margins: Metrics.px(8)
                    visible: goal.chosen
                    radius: width / 2
                    color: Colours.accent
                }
            }
            Bilingual {
                anchors.verticalCenter: parent.verticalCenter
                text: goal.spoken
                font.pixelSize: Metrics.px(32)
                colour: goal.chosen ? Colours.accent : Colours.ink
            }
        }
    }

    heading: qsTr("Which is your goal?", "title")

    RowLayout {
        anchors.fill: parent
        spacing: Metrics.gap

        Goal {
            objectName: "takeOff"
            picture: root.mode.allOff
            spoken: qsTr("All rings off")
            chosen: !root.mode.puttingOn
            onClicked: root.mode.puttingOn = false
        }
        Goal {
            objectName: "putOn"
            picture: root.mode.allOn
            spoken: qsTr("All rings on")
            chosen: root.mode.puttingOn
            onClicked: root.mode.puttingOn = true
        }
    }
}
