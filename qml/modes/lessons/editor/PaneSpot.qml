import QtQuick
import HanoiLab
import HanoiLab.Models

// A pane in the editor has a pencil in its corner, which opens the card of the pane itself.
Item {
    id: root

    required property PaneModel pane
    readonly property bool written: visible && Editing.written === pane.field

    onWrittenChanged: if (written) Editing.setAnchor(foot)
    Component.onCompleted: if (written) Editing.setAnchor(foot)

    Rectangle {
        anchors.fill: parent
        visible: Array.from(Editing.flawed).includes(root.pane.field)
        radius: Metrics.cardRadius
        color: "transparent"
        border.color: Colours.warning
        border.width: Metrics.px(4)
    }
    // The card lies here, and leaves most of the pane in sight.
    Item {
        id: foot

        y: root.height - Metrics.px(240)
        width: root.width
    }
    PushButton {
        objectName: "pane:" + root.pane.field
        x: parent.width - width
        width: Metrics.touch
        topInset: Metrics.px(8)
        bottomInset: topInset
        leftInset: topInset
        rightInset: topInset
        glyph: "edit"
        spoken: qsTr("Edit this part of the page")
        ground: Colours.accentSoft
        ink: Colours.accent
        onClicked: Editing.tapped(root.pane.field)
    }
}
