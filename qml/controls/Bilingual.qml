import QtQuick
import HanoiLab
import HanoiLab.Models

// A label that may hold two languages. The leading one stands above the other, which is smaller.
Column {
    id: root

    property string text
    property alias font: first.font
    property color colour: Colours.ink
    property int alignment: Text.AlignHCenter
    // If it is set, each language wraps within it.
    property real room: 0
    property int secondSize: Metrics.small
    readonly property int cut: text.indexOf("\u2002")

    Words {
        id: first

        width: root.room > 0 ? root.room : Math.max(implicitWidth, second.implicitWidth)
        height: Math.round(Math.max(1, lineCount) * lineHeight)
        text: root.cut < 0 ? root.text : root.text.slice(0, root.cut)
        color: root.colour
        lineHeightMode: Text.FixedHeight
        lineHeight: font.pixelSize * 1.18
        topPadding: -font.pixelSize * 0.16
        verticalAlignment: Text.AlignTop
        wrapMode: root.room > 0 ? Text.Wrap : Text.NoWrap
        horizontalAlignment: root.alignment
        Accessible.ignored: true
    }
    Words {
        id: second

        visible: root.cut >= 0
        width: first.width
        height: Math.round(Math.max(1, lineCount) * lineHeight)
        text: root.cut < 0 ? "" : root.text.slice(root.cut + 1)
        color: root.colour
        font.pixelSize: root.secondSize
        lineHeightMode: Text.FixedHeight
        lineHeight: font.pixelSize * 1.18
        topPadding: -font.pixelSize * 0.16
        verticalAlignment: Text.AlignTop
        wrapMode: first.wrapMode
        horizontalAlignment: root.alignment
        Accessible.ignored: true
    }
}
