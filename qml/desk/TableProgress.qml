import QtQuick
import HanoiLab
import HanoiLab.Models

Rectangle {
    id: root

    required property SessionMode mode

    implicitWidth: words.implicitWidth + 2 * Metrics.pad
    implicitHeight: words.implicitHeight + 2 * Metrics.pad
    radius: Metrics.radius
    color: Colours.accentSoft
    Accessible.role: Accessible.ProgressBar
    Accessible.name: words.text

    Words {
        id: words

        x: Metrics.pad
        y: Metrics.px(8)
        text: qsTr("Working out exact distances…", "prose")
        font.pixelSize: Metrics.caption
    }
    ProgressTrack {
        x: Metrics.pad
        y: parent.height - Metrics.px(20)
        width: words.width
        height: Metrics.px(8)
        percent: root.mode.tablePercent
    }
}
