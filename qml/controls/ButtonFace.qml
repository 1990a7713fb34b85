import QtQuick
import HanoiLab
import HanoiLab.Models

// A button's sign and words.
Row {
    id: root

    property string glyph
    property bool glyphAfter: false
    property alias text: words.text
    property alias font: words.font
    property color ink: Colours.ink

    spacing: Metrics.px(glyphAfter ? 4 : 10)
    LayoutMirroring.enabled: glyphAfter

    Icon {
        anchors.verticalCenter: parent.verticalCenter
        visible: root.glyph !== ""
        name: root.glyph
        colour: root.ink
    }
    Bilingual {
        id: words

        anchors.verticalCenter: parent.verticalCenter
        visible: text !== ""
        colour: root.ink
    }
}
