import QtQuick
import HanoiLab
import HanoiLab.Models

Card {
    id: root

    required property Lane lane

    bare: true

    Words {
        id: name

        x: Metrics.px(16)
        width: count.x - x - Metrics.gap
        height: Metrics.px(52)
        text: root.lane.name
        font.pixelSize: Metrics.px(32)
        font.bold: true
        fontSizeMode: Text.HorizontalFit
    }
    Words {
        id: count

        objectName: "laneCounter"
        x: parent.width - width - Metrics.touch
        height: name.height
        text: (root.lane.finished ? "✓ " : "") + root.lane.counter
        color: root.lane.finished ? Colours.good : Colours.accent
        font.pixelSize: Metrics.px(32)
        font.bold: true
    }
    Words {
        x: name.x
        y: parent.height - height
        height: Metrics.px(40)
        width: parent.width - 2 * x
        visible: root.lane.finished
        text: root.lane.standing
        color: Colours.muted
        font.pixelSize: Metrics.caption
        horizontalAlignment: Text.AlignHCenter
        fontSizeMode: Text.HorizontalFit
    }
    BoardView {
        anchors.fill: parent
        anchors.topMargin: name.height
        anchors.bottomMargin: Metrics.px(40)
        hasRoles: false
        board: root.lane.desk.board
    }
}
