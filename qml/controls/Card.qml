import QtQuick
import HanoiLab
import HanoiLab.Models

// A pane: an optional heading, tools in its corner, and a body.
Rectangle {
    id: root

    default property alias content: body.data
    property alias tools: toolRow.data
    property string heading
    readonly property int headingHeight: heading === "" ? Metrics.pad : Metrics.px(46)

    radius: Metrics.radius + Metrics.px(4)
    color: Colours.card
    border.color: Colours.line
    border.width: Metrics.stroke
    Accessible.role: Accessible.Grouping
    Accessible.name: heading

    Words {
        x: Metrics.pad
        y: Metrics.px(4)
        width: parent.width - 2 * x - toolRow.width
        height: root.headingHeight - y
        visible: text !== ""
        text: root.heading
        color: Colours.muted
        font.pixelSize: Metrics.small
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Metrics.px(17)
        elide: Text.ElideRight
    }
    Item {
        id: body

        anchors.fill: parent
        anchors.margins: Metrics.gap
        anchors.topMargin: root.headingHeight
    }
    Row {
        id: toolRow

        anchors.right: parent.right
        anchors.rightMargin: Metrics.px(4)
        y: (Metrics.px(50) - Metrics.touch) / 2
    }
}
