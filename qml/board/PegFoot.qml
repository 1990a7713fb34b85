import QtQuick
import HanoiLab
import HanoiLab.Models

// A peg's name on the plank, and its role beneath. In a game it is a button for Tab and for a
// screen reader; fingers and the mouse reach the board's PointerArea, which lies over it.
Item {
    id: root

    required property TowerView view
    required property int index
    required property rect column
    required property rect plate
    required property string name
    required property string role
    required property string stackedRole
    required property color roleInk
    required property string contents
    required property bool trades
    property bool takesInput: false
    property bool stacked: false
    property int roleSize
    property int roleHeight
    readonly property bool active: view.activePeg === index
    // How many pegs away its role was a moment ago, and how much of that way is still to go.
    property int roleOrigin: 0
    property real roleWay: 0

    function takeRoleFrom(peg: int): void {
        roleOrigin = peg - index;
        handOver.restart();
    }

    x: Math.round(column.x)
    y: view.front.y
    width: Math.floor(column.width)
    height: view.front.height + roleHeight

    BareButton {
        id: button

        objectName: "peg" + root.index
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Metrics.px(5)
        width: Math.max(Metrics.touch, root.width - 2 * Metrics.gap)
        height: Math.max(Metrics.touch, root.height - anchors.bottomMargin)
        visible: root.takesInput
        Accessible.name: root.contents
        onClicked: root.view.pick(root.index)

        FocusRing {
            visible: button.visualFocus
        }
    }
    Rectangle {
        visible: root.active
        x: Math.round(root.plate.x) - root.x
        y: Math.round(root.plate.y) - root.y
        width: root.plate.width
        height: width
        radius: visible ? width / 2 : 0
        color: Colours.accent
        border.color: root.view.nameInk
        border.width: Metrics.stroke
    }
    Words {
        x: Math.round(root.plate.x + (root.plate.width - width) / 2) - root.x
        y: Math.round(root.plate.y + (root.plate.height - height) / 2 - font.pixelSize * 0.06) - root.y
        text: root.name
        color: root.active ? Colours.card : root.view.nameInk
        font.bold: true
        font.pixelSize: Math.max(Metrics.dots(13), Math.round(root.plate.height * 0.82))
        Accessible.name: root.contents
        Accessible.ignored: root.takesInput
    }
    Rectangle {
        anchors.centerIn: roleName
        anchors.verticalCenterOffset: Metrics.px(3)
        width: Math.min(root.width, roleName.contentWidth + Metrics.pad)
        height: roleName.height
        visible: root.trades && roleName.visible
        radius: visible ? Metrics.radius : 0
        color: Colours.card
        border.color: root.roleInk
        border.width: Metrics.stroke
    }
    Words {
        id: roleName

        objectName: "role" + root.index
        // Two roles that trade places pass above and below each other.
        x: root.roleWay * root.roleOrigin * root.width
        y: root.height - height + Math.sin(Math.PI * root.roleWay) * Math.sign(root.roleOrigin) * root.roleSize * 0.6
        width: root.width
        height: root.roleHeight - Metrics.px(6)
        visible: root.roleHeight > 0
        text: root.stacked ? root.stackedRole : root.role
        color: root.roleInk
        font.pixelSize: root.roleSize
        lineHeight: root.stacked ? 0.82 : 1
        horizontalAlignment: Text.AlignHCenter
    }
    NumberAnimation {
        id: handOver

        target: root
        property: "roleWay"
        from: 1
        to: 0
        duration: 550
        easing.type: Easing.InOutCubic
    }
}
