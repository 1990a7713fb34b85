import QtQuick
import HanoiLab
import HanoiLab.Models

Rectangle {
    anchors.fill: parent
    anchors.margins: -Metrics.px(5)
    radius: Metrics.radius + Metrics.px(4)
    color: "transparent"
    border.color: Colours.ink
    border.width: Metrics.px(3)
}
