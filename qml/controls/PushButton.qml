import QtQuick
import HanoiLab
import HanoiLab.Models

BareButton {
    id: root

    property alias glyph: face.glyph
    property alias glyphAfter: face.glyphAfter
    // What a screen reader says, where the text alone would not do.
    property string spoken: text
    readonly property bool lit: highlighted && enabled
    property color ink: lit ? Colours.card : Colours.ink
    property color ground: Colours.card
    property real radius: Math.min(height - topInset - bottomInset, Metrics.touch) / 2

    implicitWidth: Math.max(Math.round(Metrics.touch * (flat ? 1 : 1.3)), face.implicitWidth + leftPadding + rightPadding)
    implicitHeight: Metrics.touch
    horizontalPadding: text === "" ? 0 : Metrics.px(Metrics.wide ? 30 : 22)
    font.family: Colours.textFamily
    font.pixelSize: Metrics.button
    Accessible.name: spoken

    background: Surface {
        radius: root.radius
        shaded: !root.flat && !root.down && root.enabled
        color: root.lit ? Colours.accent : root.down ? Colours.accentSoft : root.flat ? "transparent" : root.ground
        border.color: root.flat ? "transparent" : Colours.outline

        FocusRing {
            visible: root.visualFocus
            around: root.radius
        }
    }

    ButtonFace {
        id: face

        anchors.centerIn: parent
        text: root.text
        font: root.font
        ink: root.ink
        opacity: root.enabled ? 1 : 0.4
    }
}
