pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

// One node. A folded call is a pile of cards.
Item {
    id: root

    required property rect box
    required property string label
    required property string detail
    required property bool done
    required property bool waiting
    required property bool current
    required property bool folded
    required property bool isMove
    readonly property bool reached: done || waiting || current
    readonly property color edge: done ? Colours.good : current || waiting ? Colours.accent : Colours.strongLine
    readonly property string progress: done ? qsTr("done", "a call") : waiting ? qsTr("waiting", "a call") : current ? qsTr("running now", "a call") : ""
    readonly property string spoken: `${label} ${detail} ${progress}`.trim()

    signal tapped

    x: box.x
    y: box.y
    width: box.width
    height: box.height
    Accessible.role: Accessible.Button
    Accessible.name: spoken
    Accessible.onPressAction: tapped()

    Rectangle {
        visible: root.folded
        x: Metrics.px(4)
        y: Metrics.px(5)
        width: parent.width - 2 * x
        height: parent.height
        radius: face.radius
        color: Colours.card
        border.color: root.edge
        border.width: Metrics.stroke
    }
    Rectangle {
        id: face

        anchors.fill: parent
        radius: root.isMove ? height * 0.38 : Metrics.px(8)
        color: root.current ? Colours.accent : root.waiting ? Colours.accentSoft : root.done ? Colours.goodSoft : Colours.card
        border.color: root.edge
        border.width: root.waiting ? Metrics.px(3) : Metrics.stroke
    }
    Words {
        objectName: "treeLabel"
        anchors.horizontalCenter: parent.horizontalCenter
        y: (root.detail === "" ? root.height / 2 : root.height / 2 - Metrics.treeDetail * 0.62) - height / 2
        text: root.label
        color: root.current ? Colours.card : Colours.ink
        font.pixelSize: Metrics.treeLabel
        font.bold: root.reached
        Accessible.ignored: true
    }
    Words {
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.height / 2 + Metrics.treeLabel * 0.58 - height / 2
        text: root.detail
        color: root.current ? Colours.card : Colours.muted
        font.pixelSize: Metrics.treeDetail
        Accessible.ignored: true
    }
    Repeater {
        model: root.reached ? 1 : 0

        TreeBadge {
            color: root.edge
            sign: root.done ? "tick" : root.waiting ? "pause" : "play"
        }
    }
    TapHandler {
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        margin: Metrics.px(4)
        onTapped: root.tapped()
    }
}
