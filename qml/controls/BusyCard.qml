import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// A slow job's progress, and the button that cancels it.
Rectangle {
    id: root

    required property string doing
    required property Actions actions
    required property string cancel
    property int percent: -1

    width: Metrics.px(720)
    implicitHeight: row.implicitHeight + 2 * Metrics.px(26)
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

                text: root.doing + " " + Math.max(0, root.percent) + "%"
            }
            ProgressTrack {
                Layout.fillWidth: true
                implicitHeight: Metrics.px(12)
                percent: root.percent
            }
        }
        ActionButton {
            actions: root.actions
            name: root.cancel
        }
    }
}
