pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

Card {
    id: root

    required property StackModel stack

    heading: qsTr("Call stack", "title") + "  ·  " + qsTr("%1 deep").arg(stack.depth)

    Scroller {
        id: list

        readonly property int lineHeight: Math.round(Metrics.body * 1.38)
        // Too narrow for a call and its activity side by side, it gives every frame two lines.
        readonly property bool twoLines: root.stack.columns * Metrics.body * 0.5 + 3 * Metrics.gap > width
        readonly property int pitch: Math.round(lineHeight * (twoLines ? 1.75 : 1)) + spacing

        objectName: "stackList"
        width: parent.width
        height: Math.floor((parent.height + spacing) / pitch) * pitch - spacing
        snapMode: ListView.SnapToItem
        model: root.stack.frames
        spacing: Metrics.px(4)

        delegate: Rectangle {
            id: frame

            required property int index
            required property string signature
            required property string activity

            width: list.width - (list.count * list.pitch > list.height + list.spacing ? Metrics.gap : 0)
            height: list.pitch - list.spacing
            radius: Metrics.px(8)
            color: index === 0 ? Colours.accent : Colours.accentSoft

            Words {
                id: call

                x: Metrics.gap
                height: list.lineHeight
                text: frame.signature
                color: frame.index === 0 ? Colours.card : Colours.ink
                font.family: Colours.codeFamily
            }
            Words {
                x: parent.width - width - Metrics.gap
                y: parent.height - height
                height: list.lineHeight
                text: frame.activity
                color: frame.index === 0 ? Colours.card : Colours.muted
                font.pixelSize: Metrics.small
            }
        }
    }
    ScrollKeys {
        objectName: "stackKeys"
        view: list
        Accessible.name: root.heading
    }
    Viewer {
        model: root.stack
        active: root.visible
    }
}
