import QtQuick
import HanoiLab
import HanoiLab.Models

// The toy stands on the page itself.
Card {
    id: root

    required property Desk desk
    property bool hasTimeline: false

    bare: true
    Accessible.name: qsTr("Board")

    Lazy {
        id: goal

        width: parent.width - Metrics.touch
        height: active ? Math.min(Metrics.px(170), root.height * 0.27) : 0
        active: root.desk.showsGoal
        source: Qt.resolvedUrl("GoalPicture.qml")
        given: root.desk.goalBoard
        givenAs: "board"
    }
    BoardView {
        objectName: "board"
        y: goal.height
        // Unlike the towers, the rings reach into the corner where the pane has its button.
        width: parent.width - (root.desk.formsLine ? Metrics.px(44) : 0)
        height: foot.y - y
        board: root.desk.board
    }
    // Named by file and not by type, so that Qt need not read them at the start.
    Item {
        id: foot

        y: parent.height - height
        width: parent.width
        height: timeline.item?.implicitHeight ?? line.item?.implicitHeight ?? 0

        Lazy {
            id: timeline

            anchors.fill: parent
            active: root.hasTimeline
            source: Qt.resolvedUrl("TransportTimeline.qml")
            given: root.desk.transport
            givenAs: "transport"
        }
        Lazy {
            id: line

            anchors.fill: parent
            active: !root.hasTimeline && root.desk.formsLine && root.desk.isPlay && root.desk.judging
            source: Qt.resolvedUrl("RingLine.qml")
            given: root.desk.gray
            givenAs: "gray"
        }
    }
}
