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
    property bool hasRoles: true
    // Room at each side for the arrows of a restricted rule.
    property int inset: Metrics.px(4)
    readonly property bool stacked: width < Metrics.px(265)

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
    Words {
        id: title

        anchors.centerIn: parent
        anchors.verticalCenterOffset: root.stacked && root.hasRoles ? -Metrics.px(14) : 0
        text: root.name
        color: root.active ? Colours.card : Colours.ink
        font.bold: true
        font.pixelSize: Metrics.px(root.stacked ? 34 : 44)
        Accessible.name: root.contents
        Accessible.ignored: root.takesInput
    }
    Words {
        x: root.stacked ? (root.width - width) / 2 : title.x + title.width + Metrics.gap
        y: root.height / 2 - height / 2 + Metrics.px(root.stacked ? 19 : 4)
        text: root.role
        color: root.active ? Colours.card : Colours.accent
        font.pixelSize: root.stacked ? Metrics.px(root.width < Metrics.px(80) ? 19 : 22) : Metrics.body
    }
}
