import QtQuick
import HanoiLab
import HanoiLab.Models

Card {
    id: root

    required property Lane lane

    border.color: lane.finished ? Colours.good : Colours.line
    border.width: lane.finished ? Metrics.px(3) : Metrics.stroke

    Words {
        id: name

        x: Metrics.px(6)
        y: -Metrics.px(12)
        text: root.lane.name
        font.pixelSize: Metrics.px(30)
        font.bold: true
    }
    Words {
        anchors.left: name.left
        anchors.top: name.bottom
        anchors.topMargin: -Metrics.px(6)
        visible: root.lane.finished
        text: root.lane.standing
        color: Colours.muted
        font.pixelSize: Metrics.small
    }
    Words {
        objectName: "laneCounter"
        anchors.right: parent.right
        anchors.baseline: name.baseline
        text: (root.lane.finished ? "✓ " : "") + root.lane.counter
        color: root.lane.finished ? Colours.good : Colours.accent
        font.pixelSize: Metrics.px(34)
        font.bold: true
    }
    BoardView {
        anchors.fill: parent
        anchors.topMargin: Metrics.px(44)
        anchors.bottomMargin: -Metrics.px(14)
        board: root.lane.desk.board
    }
}
