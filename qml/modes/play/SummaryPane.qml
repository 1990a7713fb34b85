pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

Card {
    id: root

    required property GameModel play
    default property alias offers: buttons.data

    component Figure: ColumnLayout {
        id: figure

        required property string value
        required property string name

        Layout.alignment: Qt.AlignTop
        Layout.preferredWidth: 1
        spacing: -Metrics.px(8)

        Words {
            Layout.fillWidth: true
            text: figure.value
            font.pixelSize: Metrics.px(64)
            font.bold: true
            fontSizeMode: Text.HorizontalFit
            horizontalAlignment: Text.AlignHCenter
        }
        Words {
            Layout.fillWidth: true
            text: figure.name
            color: Colours.muted
            font.pixelSize: Metrics.small
            horizontalAlignment: Text.AlignHCenter
        }
    }

    objectName: "summary"
    color: Colours.goodSoft
    border.color: Colours.good

    content: ColumnLayout {
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width
        spacing: Metrics.px(28)

        Words {
            Layout.alignment: Qt.AlignHCenter
            text: root.play.perfect ? qsTr("Perfect!", "title") : qsTr("Solved!", "title")
            color: Colours.good
            font.pixelSize: Metrics.px(60)
            font.bold: true
        }
        RowLayout {
            Figure {
                value: root.play.movesMade
                name: qsTr("your moves", "prose")
            }
            Figure {
                value: root.play.fewest
                name: root.play.exact ? qsTr("the fewest", "prose") : qsTr("by the method", "prose")
            }
            Figure {
                visible: root.play.exact
                value: root.play.detours
                name: qsTr("detours", "prose")
            }
            Figure {
                value: root.play.hintsUsed
                name: qsTr("hints", "prose")
            }
        }
        RowLayout {
            id: buttons

            Layout.alignment: Qt.AlignHCenter
            spacing: Metrics.gap
        }
    }
}
