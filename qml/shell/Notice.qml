import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

Rectangle {
    id: root

    required property Workspace workspace
    readonly property string text: workspace.notice
    readonly property bool good: workspace.noticeIsGood

    implicitHeight: row.implicitHeight + 2 * Metrics.gap
    radius: Metrics.radius
    color: good ? Colours.goodSoft : Colours.warningSoft
    border.color: good ? Colours.good : Colours.warning
    border.width: Metrics.px(2)
    Accessible.role: Accessible.AlertMessage
    Accessible.name: text

    RowLayout {
        id: row

        anchors.fill: parent
        anchors.margins: Metrics.gap
        anchors.leftMargin: Metrics.pad

        Words {
            objectName: "notice"
            Layout.fillWidth: true
            text: root.text
            wrapMode: Text.Wrap
        }
        PushButton {
            glyph: "close"
            spoken: qsTr("Close")
            onClicked: root.workspace.dismissNotice()
        }
    }
}
