pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

// A table of the frames. Widths are counted in letters, each half an em.
Card {
    id: root

    required property StackModel stack
    readonly property real spacing: 1.3
    readonly property real room: width - 2 * Metrics.gap - Metrics.px(24)
    readonly property real leastSize: Metrics.presenting ? Metrics.caption : Metrics.small
    readonly property real onOneLine: sizeFor(stack.deepest + 1, stack.roomyColumns)
    readonly property real onTwoLines: sizeFor(2 * stack.deepest + 1, stack.tableColumns + stack.nameColumns + 3)
    // In a tall pane, what a frame is doing stands beneath its values, and the type is larger.
    readonly property bool twoLines: onTwoLines > Math.max(Metrics.px(32), 1.15 * onOneLine)
    // The type grows to fill the pane. It shrinks only once the frames have given up all else.
    readonly property int fontSize: width <= 0 ? Metrics.px(32) : twoLines ? onTwoLines : Math.max(Metrics.dots(13), onOneLine, Math.min(leastSize, 2 * room / stack.leastColumns))
    readonly property int pitch: Math.floor(fontSize * spacing)
    readonly property int rowHeight: pitch * (twoLines ? 2 : 1)
    readonly property int letters: 2 * room / fontSize
    readonly property bool roomy: twoLines || letters >= stack.roomyColumns
    readonly property bool named: stack.needsNames || twoLines || (stack.nameColumns > 0 && letters >= stack.roomyColumns + stack.nameColumns)
    readonly property real tableLeft: Metrics.px(12) + (named ? stack.nameColumns * fontSize / 2 : 0)

    function sizeFor(lines: int, columns: int): real {
        const byHeight = (Math.floor((height - 2 * Metrics.gap) / lines) + 0.99) / spacing;
        return Math.min(Metrics.px(56), Math.max(Metrics.px(32), byHeight), 2 * room / columns);
    }

    component Cell: Words {
        y: -root.fontSize * 0.1
        font.family: Colours.codeFamily
        font.pixelSize: root.fontSize
        lineHeightMode: Text.FixedHeight
        lineHeight: root.pitch
        Accessible.ignored: true
    }

    implicitHeight: Math.min(stack.deepest + 1, 6) * Math.floor(Metrics.px(32) * spacing) + 2 * Metrics.gap
    Accessible.name: qsTr("Call stack", "title")

    Cell {
        id: parameters

        objectName: "parameters"
        x: root.tableLeft
        text: root.stack.parameters
        textFormat: Text.StyledText
    }
    Cell {
        x: parent.width - width - Metrics.px(38)
        visible: x >= parameters.x + parameters.width - root.fontSize * 0.1
        // Once some frames are out of sight, it says how many there are.
        text: root.stack.depth * root.rowHeight > list.height ? qsTr("Depth", "title") + " " + root.stack.depth : Metrics.bilingual ? qsTr("Stack", "title") : qsTr("Call stack")
        color: Colours.muted
        font.family: Colours.textFamily
    }
    Scroller {
        id: list

        objectName: "stackList"
        y: root.pitch
        width: parent.width
        height: (Math.floor(parent.height / root.pitch) - 1) * root.pitch
        snapMode: ListView.SnapToItem
        model: root.width > 0 ? root.stack.frames : null
        followed: root.stack.shownRow

        delegate: Rectangle {
            id: frame

            required property int index
            required property string signature
            required property string name
            required property string values
            required property string activity
            required property string line
            readonly property bool running: index === root.stack.depth - 1
            readonly property bool shown: index === root.stack.shownRow

            objectName: "frame" + index
            width: list.width
            height: root.rowHeight
            radius: shown ? Metrics.px(12) : 0
            color: shown ? Colours.accentSoft : "transparent"
            Accessible.role: Accessible.ListItem
            Accessible.name: signature + ", " + activity
            Accessible.onPressAction: root.stack.lookAt(index)

            Cell {
                x: Metrics.px(12)
                text: root.named ? frame.name : ""
            }
            Cell {
                x: root.tableLeft
                text: frame.values
                textFormat: Text.StyledText
                font.bold: true
            }
            Icon {
                x: doing.x - root.fontSize * 0.85
                y: frame.height - (root.pitch + height) / 2
                width: root.fontSize * 0.7
                name: frame.running ? "play" : "pause"
                colour: doing.color
            }
            Cell {
                id: doing

                x: parent.width - width - Metrics.px(12)
                y: frame.height - root.pitch - root.fontSize * 0.1
                text: root.roomy ? frame.activity : frame.line
                color: frame.shown ? Colours.accent : Colours.muted
                font.family: Colours.textFamily
            }
            TapArea {
                onTapped: root.stack.lookAt(frame.index)
            }
        }
    }
    Lazy {
        anchors.fill: list
        active: root.stack.depth === 0 && root.stack.deepest > 0

        sourceComponent: Words {
            objectName: "emptyStack"
            text: qsTr("The stack is empty.", "title")
            color: Colours.muted
            font.pixelSize: root.fontSize
            fontSizeMode: Text.Fit
            lineHeight: 0.85
            wrapMode: Text.Wrap
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignVCenter
        }
    }
    KeyStop {
        id: keys

        objectName: "stackKeys"
        anchors.fill: list
        visible: root.stack.depth > 1
        Accessible.name: qsTr("Call stack", "title")
        onStepped: by => root.stack.lookAt(root.stack.shownRow + by)

        FocusRing {
            visible: keys.activeFocus
        }
    }
    Viewer {
        model: root.stack
        active: root.visible
    }
}
