import QtQuick
import QtQuick.Templates as T
import HanoiLab
import HanoiLab.Models

// Shows `on`, and leaves changing it to whoever handles the click.
T.CheckBox {
    id: root

    property bool on: false

    implicitWidth: label.x + label.implicitWidth + Metrics.pad
    implicitHeight: Metrics.touch
    checked: on
    focusPolicy: Input.TabFocus
    containmentMask: slack
    Accessible.checkable: true
    Accessible.checked: on
    Accessible.onPressAction: clicked()
    Accessible.onToggleAction: clicked()
    onToggled: checked = Qt.binding(() => on)

    Slack {
        id: slack

        held: root.pressed
    }
    Rectangle {
        id: box

        x: Metrics.px(8)
        anchors.verticalCenter: parent.verticalCenter
        width: Metrics.px(40)
        height: width
        radius: Metrics.px(12)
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
    Bilingual {
        id: label

        x: box.x + box.width + Metrics.gap
        anchors.verticalCenter: parent.verticalCenter
        text: root.text
        alignment: Text.AlignLeft
    }
}
