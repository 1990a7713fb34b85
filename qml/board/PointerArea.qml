import QtQuick

// One finger or the mouse. Each board has its own, so two can be played at once on one screen.
MouseArea {
    id: root

    signal began(point at)
    signal dragged(point to)
    signal ended
    signal dropped

    // Some whiteboards send a slow drag as a right click.
    acceptedButtons: Qt.LeftButton | Qt.RightButton
    preventStealing: true
    onPressed: mouse => began(Qt.point(mouse.x, mouse.y))
    onPositionChanged: mouse => dragged(Qt.point(mouse.x, mouse.y))
    onReleased: ended()
    onCanceled: dropped()

    MultiPointTouchArea {
        anchors.fill: parent
        mouseEnabled: false
        maximumTouchPoints: 1
        onPressed: root.began(Qt.point(finger.x, finger.y))
        onUpdated: root.dragged(Qt.point(finger.x, finger.y))
        onReleased: {
            root.dragged(Qt.point(finger.x, finger.y));
            root.ended();
        }
        onCanceled: root.dropped()

        touchPoints: TouchPoint {
            id: finger
        }
    }
}
