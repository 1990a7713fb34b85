import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

Rectangle {
    id: root

    required property Actions actions
    property int percent: -1

    width: Metrics.px(720)
    height: row.implicitHeight + 2 * Metrics.px(26)
    radius: Metrics.px(24)
    color: Colours.accentSoft
    border.color: Colours.accent
    border.width: Metrics.px(3)
    Accessible.role: Accessible.ProgressBar
    Accessible.name: words.text

    MouseArea {
        anchors.fill: parent
    }
    RowLayout {
        id: row

        anchors.fill: parent
        anchors.margins: Metrics.px(26)
        spacing: Metrics.px(26)

        ColumnLayout {
            Words {
                id: words

                text: qsTr("Checking…", "title") + " " + Math.max(0, root.percent) + "%"
            }
            ProgressTrack {
                Layout.fillWidth: true
                implicitHeight: Metrics.px(12)
                percent: root.percent
            }
        }
        ActionButton {
            actions: root.actions
            name: "cancelCheck"
        }
    }
}
