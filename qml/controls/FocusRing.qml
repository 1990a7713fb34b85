import QtQuick
import HanoiLab
import HanoiLab.Models

Rectangle {
    property real around: Metrics.radius

    anchors.fill: parent
    anchors.margins: -Metrics.px(5)
    // Qt paints the corners of a rectangle even while it is hidden.
    radius: visible ? around + Metrics.px(5) : 0
    color: "transparent"
    border.color: Colours.ink
    border.width: Metrics.px(3)
}
