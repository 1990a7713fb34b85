pragma ComponentBehavior: Bound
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
    Lazy {
        id: foot

        y: parent.height - height
        width: parent.width
        height: active && item ? item.implicitHeight : 0
        active: root.hasTimeline || (root.desk.formsLine && root.desk.isPlay && root.desk.judging)
        sourceComponent: root.hasTimeline ? timeline : line
    }
    Component {
        id: timeline

        TransportTimeline {
            transport: root.desk.transport
        }
    }
    Component {
        id: line

        RingLine {
            gray: root.desk.gray
        }
    }
}
