import QtQuick
import HanoiLab
import HanoiLab.Models

BareButton {
    id: root

    property string glyph
    property bool glyphAfter: false
    // What a screen reader says, where the text alone would not do.
    property string spoken: text
    readonly property bool lit: highlighted && enabled
    property color ink: lit ? Colours.card : Colours.ink

    implicitWidth: Math.max(Metrics.touch, face.implicitWidth + leftPadding + rightPadding)
    implicitHeight: Metrics.touch
    horizontalPadding: text === "" ? 0 : Metrics.px(Metrics.wide ? 18 : 13)
    font.family: Colours.textFamily
    font.pixelSize: Metrics.button
    opacity: enabled ? 1 : 0.4
    Accessible.name: spoken

    background: Rectangle {
        radius: Metrics.radius
        color: root.lit ? Colours.accent : root.down ? Colours.accentSoft : root.flat ? "transparent" : Colours.card
        border.color: root.lit || root.down ? Colours.accent : root.flat ? "transparent" : Colours.line
        border.width: Metrics.stroke

        FocusRing {
            visible: root.visualFocus
        }
    }

    Row {
        id: face

        anchors.centerIn: parent
        anchors.horizontalCenterOffset: (root.leftPadding - root.rightPadding) / 2
        spacing: Metrics.px(root.glyphAfter ? 2 : 8)
        layoutDirection: root.glyphAfter ? Qt.RightToLeft : Qt.LeftToRight

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            visible: root.glyph !== ""
            name: root.glyph
            colour: root.ink
        }
        Words {
            anchors.verticalCenter: parent.verticalCenter
            visible: root.text !== ""
            text: root.text
            font: root.font
            color: root.ink
            Accessible.ignored: true
        }
    }
}
