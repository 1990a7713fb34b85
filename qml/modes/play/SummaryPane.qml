pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

// The figures of a game that is won.
Surface {
    id: root

    required property GameModel play

    component Figure: Row {
        id: figure

        required property string value
        required property string name

        anchors.verticalCenter: parent.verticalCenter
        spacing: Metrics.gap
        layoutDirection: Qt.RightToLeft
        Accessible.role: Accessible.StaticText
        Accessible.name: name + " " + value

        Words {
            anchors.verticalCenter: parent.verticalCenter
            text: figure.value
            font.pixelSize: Metrics.px(56)
            font.bold: true
            Accessible.ignored: true
        }
        Bilingual {
            anchors.verticalCenter: parent.verticalCenter
            text: figure.name
            colour: Colours.muted
            alignment: Text.AlignRight
            font.pixelSize: Metrics.caption
            secondSize: Metrics.caption
        }
    }

    objectName: "summary"
    color: Colours.goodSoft

    Row {
        anchors.centerIn: parent
        spacing: Metrics.px(56)
        scale: Math.min(1, parent.width / (implicitWidth + Metrics.pad))

        Words {
            anchors.verticalCenter: parent.verticalCenter
            text: root.play.perfect ? qsTr("Perfect!", "title") : qsTr("Solved!", "title")
            color: Colours.good
            font.pixelSize: Metrics.px(56)
            font.bold: true
        }
        Figure {
            value: root.play.movesMade
            name: qsTr("your moves")
        }
        Figure {
            value: root.play.fewest
            name: root.play.exact ? qsTr("the fewest") : qsTr("by the method")
        }
        Figure {
            visible: root.play.exact
            value: root.play.detours
            name: qsTr("detours")
        }
        Figure {
            value: root.play.hintsUsed
            name: qsTr("hints")
        }
    }
}
