import QtQuick
import HanoiLab.Models

// Takes a tap where the finger came down, though it may slide a little before it lifts.
MouseArea {
    id: root

    property point pressedAt

    signal tapped(point at)

    anchors.fill: parent
    // Some whiteboards send a slow tap as a right click.
    acceptedButtons: Input.LeftOrRightButton
    onPressed: mouse => pressedAt = Qt.point(mouse.x, mouse.y)
    onReleased: mouse => {
        if (Math.hypot(mouse.x - pressedAt.x, mouse.y - pressedAt.y) <= Application.styleHints.startDragDistance)
            tapped(pressedAt);
    }
}
