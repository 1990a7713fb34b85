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

        objectName: "stackList"
        anchors.fill: parent
        model: root.stack.frames
        spacing: Metrics.px(4)

        delegate: Rectangle {
            id: frame

            required property int index
            required property string signature
            required property string activity
            readonly property bool oneLine: call.implicitWidth + doing.implicitWidth + 3 * Metrics.gap < width
            readonly property int lineHeight: Math.round(Metrics.body * 1.42)

            width: list.width - (list.contentHeight > list.height ? Metrics.gap : 0)
            height: lineHeight * (oneLine ? 1 : 1.8)
            radius: Metrics.px(8)
            color: index === 0 ? Colours.accent : Colours.accentSoft

            Words {
                id: call

                x: Metrics.gap
                height: frame.lineHeight
                text: frame.signature
                color: frame.index === 0 ? Colours.card : Colours.ink
                font.family: Colours.codeFamily
            }
            Words {
                id: doing

                x: parent.width - width - Metrics.gap
                y: parent.height - height
                height: frame.lineHeight
                text: frame.activity
                color: frame.index === 0 ? Colours.card : Colours.muted
                font.pixelSize: Metrics.small
            }
        }
    }
}
