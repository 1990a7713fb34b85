import QtQuick
import HanoiLab
import HanoiLab.Models

// A peg's name and role under the board. In Play it is a button.
Item {
    id: root

    required property int index
    required property rect column
    required property string name
    required property string role
    required property string contents
    required property bool active
    property bool takesInput: false
    // Room at each side for the arrows of a restricted rule.
    property int inset: Metrics.px(4)
    readonly property bool stacked: width < Metrics.px(250)

    signal tapped

    x: column.x + inset
    width: column.width - 2 * inset

    PushButton {
        objectName: "peg" + root.index
        anchors.fill: parent
        visible: root.takesInput
        spoken: root.contents
        highlighted: root.active
        onClicked: root.tapped()
    }
    Grid {
        anchors.centerIn: parent
        columns: root.stacked ? 1 : 2
        columnSpacing: Metrics.gap
        rowSpacing: -Metrics.px(12)
        horizontalItemAlignment: Grid.AlignHCenter
        verticalItemAlignment: Grid.AlignVCenter

        Words {
            text: root.name
            color: root.active ? Colours.card : Colours.ink
            font.bold: true
            font.pixelSize: Metrics.px(root.stacked ? 34 : 42)
            Accessible.name: root.contents
            Accessible.ignored: root.takesInput
        }
        Words {
            visible: root.stacked || text !== ""
            text: root.role
            color: root.active ? Colours.card : Colours.accent
            font.pixelSize: Math.min(root.stacked ? Metrics.small : Metrics.body, Math.max(8, root.width / 3.2))
        }
    }
}
