pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

Item {
    id: root

    required property BoardView holder
    readonly property Board board: holder.board
    readonly property bool picture: holder.picture
    readonly property bool signposted: board.isRestricted && height > Metrics.px(110)
    readonly property int footHeight: picture ? (signposted ? Metrics.px(30) : 0) : Metrics.px(76)
    readonly property int lane: signposted && board.wrapsRound ? Metrics.px(picture ? 12 : 26) : 0

    TowerView {
        id: view

        objectName: "towerView"
        board: root.board
        area: Qt.size(stage.width, stage.height)
    }

    Item {
        id: stage

        objectName: "stage"
        width: parent.width
        height: parent.height - root.footHeight - root.lane - (root.picture ? 0 : Metrics.px(8))

        Repeater {
            model: view.pegs

            Item {
                id: peg

                required property rect rod
                required property rect block
                required property bool active

                Rectangle {
                    readonly property int reach: Metrics.px(7)

                    visible: peg.block.height > 0
                    x: peg.block.x - reach
                    y: peg.block.y - reach
                    width: peg.block.width + 2 * reach
                    height: peg.block.height + reach
                    radius: Metrics.px(10)
                    color: Colours.accentSoft
                    border.color: Colours.accent
                    border.width: Metrics.px(2)
                }
                Rectangle {
                    x: peg.rod.x
                    y: peg.rod.y
                    width: peg.rod.width
                    height: peg.rod.height
                    radius: width / 2
                    color: peg.active ? Colours.accent : Colours.rod
                }
            }
        }
        Rectangle {
            y: view.base.y
            width: view.base.width
            height: view.base.height
            radius: height / 2
            color: Colours.base
        }
        Stroke {
            anchors.fill: parent
            outline: view.route
            colour: Colours.accent
            thickness: Metrics.px(4)
            opacity: 0.55
        }
        Repeater {
            model: view.discs

            Disc {
                numbered: !root.picture
            }
        }
        PointerArea {
            anchors.fill: parent
            z: 3
            enabled: !root.picture
            onBegan: at => view.press(at)
            onDragged: to => view.drag(to)
            onEnded: view.release()
            onDropped: view.putBack()
        }
    }

    Repeater {
        model: root.picture ? null : view.pegs

        PegFoot {
            y: root.height - root.lane - height
            height: root.footHeight
            hasRoles: root.board.hasRoles
            takesInput: root.board.takesInput
            inset: Metrics.px(root.board.isRestricted ? 30 : 4)
            onTapped: view.pick(index)
        }
    }
    Repeater {
        model: root.signposted ? view.pegs : null

        TrafficSigns {
            y: root.height - height
            width: root.width
            height: root.footHeight + root.lane
            lane: root.lane
        }
    }
}
