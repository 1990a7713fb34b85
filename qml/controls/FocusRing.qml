import QtQuick
import HanoiLab
import HanoiLab.Models

Rectangle {
    property real around: Metrics.radius

    anchors.fill: parent
    anchors.margins: -Metrics.px(5)
    radius: around + Metrics.px(5)
    color: "transparent"
    border.color: Colours.ink
    border.width: Metrics.px(3)
}
