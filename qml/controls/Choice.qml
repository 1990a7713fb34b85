import QtQuick
import QtQuick.Templates as T
import HanoiLab
import HanoiLab.Models

// One of several, of which one is chosen. It shows `chosen`, and leaves changing that to whoever
// handles the click.
T.RadioButton {
    id: root

    property bool chosen: false
    property color ground: Colours.card
    property string spoken: text

    implicitWidth: Math.max(Metrics.touch, face.implicitWidth + 2 * Metrics.px(Metrics.wide ? 28 : 20))
    implicitHeight: Metrics.touch
    autoExclusive: false
    checked: chosen
    focusPolicy: Input.TabFocus
    font.family: Colours.textFamily
    font.pixelSize: Metrics.button
    containmentMask: slack
    Accessible.name: spoken
    Accessible.checkable: true
    Accessible.checked: chosen
    Accessible.onPressAction: clicked()
    Accessible.onToggleAction: clicked()
    Keys.onReturnPressed: root.clicked()
    Keys.onEnterPressed: root.clicked()
    onToggled: checked = Qt.binding(() => chosen)

    background: Surface {
        radius: Math.min(root.height, Metrics.touch) / 2
        shaded: !root.chosen && !root.down
        color: root.chosen || root.down ? Colours.accentSoft : root.ground
        border.color: root.chosen ? Colours.accent : Colours.outline
        border.width: root.chosen ? Metrics.px(4) : border.color.a > 0 ? Metrics.stroke : 0

        FocusRing {
            visible: root.visualFocus
            around: Metrics.touch / 2
        }
    }

    Slack {
        id: slack

        held: root.pressed
    }
    ButtonFace {
        id: face

        anchors.centerIn: parent
        text: root.text
        font: root.font
        ink: root.chosen ? Colours.accent : Colours.ink
    }
}
