import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

Rectangle {
    id: root

    required property Notices notices
    readonly property string text: notices.text
    readonly property bool good: notices.good

    implicitHeight: row.implicitHeight + 2 * row.anchors.topMargin
    radius: Metrics.touch / 2
    color: good ? Colours.goodSoft : Colours.warningSoft
    border.color: good ? Colours.good : Colours.warning
    border.width: Metrics.stroke
    Accessible.role: Accessible.AlertMessage
    Accessible.name: text

    RowLayout {
        id: row

        anchors.fill: parent
        anchors.margins: Metrics.px(4)
        anchors.leftMargin: Metrics.px(32)

        Words {
            objectName: "notice"
            Layout.fillWidth: true
            text: root.text
            lineHeight: 0.88
            wrapMode: Text.Wrap
        }
        PushButton {
            objectName: "undoNotice"
            visible: root.notices.canUndo
            glyph: "undo"
            text: qsTr("Bring it back")
            onClicked: root.notices.undo()
        }
        PushButton {
            glyph: "close"
            spoken: qsTr("Close")
            onClicked: root.notices.dismiss()
        }
    }
}
