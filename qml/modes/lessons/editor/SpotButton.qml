import QtQuick
import HanoiLab
import HanoiLab.Models

// The frame of a Spot in the editor, and its tap.
Item {
    id: root

    required property Spot spot
    readonly property bool flawed: Array.from(Editing.flawed).includes(spot.field)
    readonly property bool written: visible && Editing.written === spot.field

    onWrittenChanged: if (written) Editing.setAnchor(spot)
    Component.onCompleted: if (written) Editing.setAnchor(spot)

    Rectangle {
        anchors.fill: parent
        anchors.margins: Metrics.px(2)
        radius: Metrics.px(14)
        color: root.flawed ? Qt.alpha(Colours.warning, 0.1) : button.down ? Qt.alpha(Colours.accent, 0.1) : "transparent"
        border.color: root.flawed ? Colours.warning : Qt.alpha(Colours.accent, root.written ? 1 : 0.4)
        border.width: Metrics.px(root.flawed || root.written ? 4 : 2)

        FocusRing {
            visible: button.visualFocus
        }
    }
    Words {
        anchors.fill: parent
        anchors.leftMargin: Metrics.pad
        anchors.rightMargin: Metrics.pad
        visible: root.spot.words.trim() === ""
        text: root.spot.prompt
        color: Colours.muted
        font.pixelSize: Math.min(root.spot.em, Metrics.px(32))
        fontSizeMode: Text.Fit
        lineHeight: 0.8
        wrapMode: Text.Wrap
        horizontalAlignment: root.spot.centred ? Text.AlignHCenter : Text.AlignLeft
        Accessible.ignored: true
    }
    BareButton {
        id: button

        objectName: "spot:" + root.spot.field
        anchors.centerIn: parent
        width: Math.max(parent.width, Metrics.touch)
        height: Math.max(parent.height, Metrics.touch)
        Accessible.name: qsTr("Edit") + ": " + (Formula.flat(root.spot.words) || root.spot.prompt)
        onClicked: Editing.tapped(root.spot.field)
    }
}
