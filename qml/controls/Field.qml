import QtQuick
import QtQuick.Templates as T
import HanoiLab
import HanoiLab.Models

T.TextField {
    id: root

    implicitWidth: Metrics.px(200)
    implicitHeight: Metrics.touch
    leftPadding: Metrics.pad
    rightPadding: Metrics.pad
    verticalAlignment: TextInput.AlignVCenter
    font.family: Colours.textFamily
    font.pixelSize: Metrics.button
    color: Colours.ink
    selectionColor: Colours.accentSoft
    selectedTextColor: Colours.ink
    selectByMouse: true
    persistentSelection: true

    background: Rectangle {
        radius: Metrics.radius
        color: Colours.card
        border.color: root.activeFocus ? Colours.accent : Colours.strongLine
        border.width: Metrics.px(root.activeFocus ? 3 : 2)
    }
}
