import QtQuick
import QtQuick.Templates as T
import HanoiLab
import HanoiLab.Models

// Shows `on`, and leaves changing it to whoever handles the click.
T.Button {
    id: root

    property bool on: false

    implicitWidth: leftPadding + label.implicitWidth
    implicitHeight: Metrics.touch
    leftPadding: box.width + Metrics.gap
    focusPolicy: Qt.TabFocus
    Accessible.role: Accessible.CheckBox
    Accessible.checkable: true
    Accessible.checked: on
    Accessible.onPressAction: clicked()
    Accessible.onToggleAction: clicked()

    Words {
        id: label

        x: root.leftPadding
        height: root.height
        text: root.text
        font.pixelSize: Metrics.button
        Accessible.ignored: true
    }
    Rectangle {
        id: box

        anchors.verticalCenter: parent.verticalCenter
        width: Metrics.px(36)
        height: width
        radius: Metrics.px(9)
        color: root.on ? Colours.accent : Colours.card
        border.color: root.on ? Colours.accent : Colours.strongLine
        border.width: Metrics.px(2)

        Icon {
            anchors.centerIn: parent
            visible: root.on
            name: "tick"
            colour: Colours.card
        }
        FocusRing {
            visible: root.visualFocus
        }
    }
}
