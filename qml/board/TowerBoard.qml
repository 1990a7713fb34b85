pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

Item {
    id: root

    required property BoardView holder
    readonly property Board board: holder.board
    readonly property bool picture: holder.picture
    // A role is at most 3.3 of its own size wide in one language, and 6.6 in both. Its room does not
    // depend on what it says, so the toy keeps its size from step to step.
    readonly property real roleWidth: width * 0.92 / towers.pegCount
    readonly property int roleSize: Math.max(Metrics.dots(13), Math.min(width > Metrics.px(1100) ? Metrics.px(36) : Metrics.caption, roleWidth / 3.3, Metrics.presenting ? Math.max(Metrics.caption, height / 12) : height / 9))
    readonly property bool stacked: Metrics.bilingual && roleWidth < 6.6 * roleSize
    readonly property int roleHeight: picture || !holder.hasRoles ? 0 : roleSize * (stacked ? 2.5 : 1.3) + Metrics.px(6)

    TowerView {
        id: towers

        objectName: "towerView"
        picture: root.picture
        legible: Metrics.dots(13)
        board: root.board
        area: Qt.size(stage.width, stage.height)
        onRoleHandedOver: (from, to) => (feet.itemAt(to) as PegFoot)?.takeRoleFrom(from)
    }

    Item {
        id: stage

        objectName: "stage"
        width: parent.width
        height: parent.height - root.roleHeight

        ToyPicture {
            view: towers
            part: ToyPicture.Plank
        }
        ToyPicture {
            objectName: "flag"
            view: towers
            part: ToyPicture.Flag
        }
        ToyPicture {
            objectName: "route"
            view: towers
            part: ToyPicture.Route
        }
        ToyPicture {
            objectName: "ghosts"
            z: towers.ghostLayer + 0.5
            view: towers
            part: ToyPicture.Ghosts
        }
        Repeater {
            model: towers.discs

            ToyPicture {
                required property int index
                required property rect box
                required property int haloLayer
                required property bool marked
                required property bool lit
                required property bool refused

                z: haloLayer
                view: towers
                part: refused ? ToyPicture.RefusedHalo : lit ? ToyPicture.LitHalo : marked ? ToyPicture.MarkedHalo : ToyPicture.Nothing
                disc: index + 1
                origin: Qt.point(box.x, box.y)
            }
        }
        Repeater {
            model: towers.discs

            Disc {
                view: towers
            }
        }
        Repeater {
            model: towers.pegs

            Rod {
                required property int index

                z: TowerView.RodLayer
                view: towers
                active: towers.activePeg === index
            }
        }
        Rod {
            objectName: "threadedRod"
            z: TowerView.ThreadedRodLayer
            visible: towers.threadedPeg >= 0
            view: towers
            shaft: towers.threadedRod
            active: visible && towers.activePeg === towers.threadedPeg
        }
    }

    Repeater {
        id: feet

        model: root.picture || root.height <= 0 ? null : towers.pegs

        PegFoot {
            view: towers
            takesInput: root.board.takesInput
            stacked: root.stacked
            roleSize: root.roleSize
            roleHeight: root.roleHeight
        }
    }
    PointerArea {
        anchors.fill: parent
        enabled: !root.picture
        onBegan: at => towers.press(at)
        onDragged: to => towers.drag(to)
        onEnded: towers.release()
        onDropped: towers.cancel()
    }
}
