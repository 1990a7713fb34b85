import QtQuick
import HanoiLab
import HanoiLab.Models

// A pane: an optional heading, tools in its corner, and a body.
Surface {
    id: root

    default property alias content: body.data
    property alias tools: toolRow.data
    property string heading
    // A bare one lets its content stand on the page itself.
    property bool bare: false
    readonly property int headingHeight: heading === "" ? Metrics.gap : Metrics.px(16) + Math.round(Metrics.px(40) * Math.max(1, label.lineCount))

    shaded: !bare
    color: bare ? "transparent" : Colours.card
    border.color: bare ? "transparent" : Colours.outline
    Accessible.role: Accessible.Grouping
    Accessible.name: heading

    Words {
        id: label

        x: Metrics.px(26)
        y: Metrics.px(31) - font.pixelSize * 0.74
        width: toolRow.x - x
        visible: text !== ""
        text: root.heading
        color: Colours.muted
        font.pixelSize: Metrics.caption
        lineHeight: 0.84
        wrapMode: Text.Wrap
        maximumLineCount: 2
        elide: Text.ElideRight
    }
    Item {
        id: body

        anchors.fill: parent
        anchors.margins: root.bare ? 0 : Metrics.gap
        anchors.topMargin: root.bare ? 0 : root.headingHeight
    }
    // The corner itself is left to the button that gives the pane the whole stage.
    Row {
        id: toolRow

        x: parent.width - width - Metrics.touch
        y: (Metrics.px(62) - Metrics.touch) / 2
    }
}
