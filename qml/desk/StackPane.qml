pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

Card {
    id: root

    required property StackModel stack
    readonly property real spacing: 1.3

    heading: Metrics.bilingual ? qsTr("Call stack", "title") + "  ·  " + stack.depth : qsTr("Call stack, %1 deep").arg(stack.depth)
    implicitHeight: headingHeight + Math.min(stack.deepest, 5) * Math.floor(Metrics.px(32) * spacing) + Metrics.gap

    Scroller {
        id: list

        // Where it allows larger type, each frame has two lines: the call, and what it is doing.
        readonly property real onOneLine: sizeFor(1, root.stack.callColumns + root.stack.activityColumns)
        readonly property real onTwoLines: sizeFor(2, Math.max(root.stack.callColumns, root.stack.activityColumns))
        readonly property int leastSize: Metrics.presenting ? Metrics.caption : Metrics.small
        readonly property bool twoLines: onOneLine < leastSize || onTwoLines > 1.25 * onOneLine
        readonly property int fontSize: Math.max(leastSize, twoLines ? onTwoLines : onOneLine)
        readonly property int lineHeight: Math.floor(fontSize * root.spacing)
        readonly property int pitch: lineHeight * (twoLines ? 2 : 1)

        function sizeFor(lines: int, columns: int): real {
            const byHeight = (Math.floor(parent.height / (lines * root.stack.deepest)) + 0.99) / root.spacing;
            return Math.min(Metrics.px(56), Math.max(Metrics.px(32), byHeight), width / (columns * 0.5 + 1.6));
        }

        objectName: "stackList"
        width: parent.width
        height: Math.floor(parent.height / pitch) * pitch
        snapMode: ListView.SnapToItem
        model: root.width > 0 ? root.stack.frames : null
        followed: root.stack.depth - 1

        delegate: Rectangle {
            id: frame

            required property int index
            required property string signature
            required property string styled
            required property string activity
            readonly property bool running: index === root.stack.depth - 1

            width: list.width - Metrics.px(10)
            height: list.pitch
            radius: Metrics.px(12)
            color: running ? Colours.accentSoft : "transparent"

            Words {
                x: Metrics.px(12)
                height: list.lineHeight
                text: frame.styled
                textFormat: Text.StyledText
                font.family: Colours.codeFamily
                font.pixelSize: list.fontSize
                Accessible.name: frame.signature
            }
            Words {
                x: list.twoLines ? list.fontSize * 1.2 : Metrics.px(12)
                width: parent.width - x - Metrics.px(12)
                y: parent.height - height
                height: list.lineHeight
                text: frame.activity
                color: frame.running ? Colours.accent : Colours.muted
                font.pixelSize: list.fontSize
                fontSizeMode: Text.HorizontalFit
                horizontalAlignment: list.twoLines ? Text.AlignLeft : Text.AlignRight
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
