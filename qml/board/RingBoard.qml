pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

Item {
    id: root

    required property BoardView holder
    readonly property Board board: holder.board
    readonly property bool picture: holder.picture

    RingItem {
        id: toy

        objectName: "ringItem"
        anchors.fill: parent
        picture: root.picture
        rehearsal: root.holder.rehearsal
        board: root.board

        Repeater {
            model: toy.rings

            Item {
                required property int index
                required property rect column
                required property string description

                objectName: "ring" + (index + 1)
                x: column.x
                y: column.y
                width: column.width
                height: column.height
                Accessible.role: Accessible.Button
                Accessible.name: description
                Accessible.onPressAction: toy.pick(index)
            }
        }
    }
    PointerArea {
        anchors.fill: parent
        enabled: !root.picture
        onBegan: at => toy.press(at)
        onDragged: to => toy.drag(to)
        onEnded: toy.release()
        onDropped: toy.putBack()
    }
    PushButton {
        objectName: "pair"
        anchors.bottom: parent.bottom
        x: toy.mirrored ? parent.width - width : 0
        visible: toy.offersPair
        enabled: toy.pairCanMove
        ground: Colours.accentSoft
        ink: Colours.accent
        font.bold: true
        text: qsTr("1 & 2")
        spoken: qsTr("Move rings 1 and 2 together")
        onClicked: toy.turnPair()
    }
    Words {
        anchors.right: parent.right
        visible: toy.typed !== ""
        text: toy.typed + "_"
        color: Colours.accent
        font.pixelSize: Metrics.title
        font.bold: true
    }
}
