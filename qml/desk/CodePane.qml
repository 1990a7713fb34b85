pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

Card {
    id: root

    required property CodeModel code
    readonly property real spacing: 1.3
    // In two languages every line has both if there is room. If not, the lit one is repeated at the foot.
    readonly property int leastLines: code.lineCount + (code.isDoubled ? 1 : 0)

    implicitHeight: Math.min(leastLines, 6) * Math.floor(Metrics.px(32) * spacing) + 2 * Metrics.gap
    Accessible.name: qsTr("Code", "title")

    Scroller {
        id: list

        readonly property bool doubled: root.code.isDoubled && parent.height >= 2 * root.code.lineCount * Metrics.px(32) * root.spacing
        readonly property real textRoom: width - Metrics.px(10)
        // The type grows to fill the pane, and never shrinks past what a class can read.
        readonly property int fontSize: Math.max(Metrics.presenting ? Metrics.caption : Metrics.small, Math.min(Metrics.px(64), Math.max(Metrics.px(32), (Math.floor(parent.height / (doubled ? 2 * root.code.lineCount : root.leastLines)) + 0.99) / root.spacing), textRoom / (root.code.columns * 0.5 + 1.2)))
        readonly property int pitch: Math.floor(fontSize * root.spacing)

        objectName: "codeList"
        width: parent.width - Metrics.px(44)
        // A whole number of lines fills the pane, so that none is cut in half.
        height: (Math.floor(parent.height / pitch) - (foot.visible ? 1 : 0)) * pitch
        snapMode: ListView.SnapToItem
        model: root.width > 0 ? root.code.lines : null
        followed: root.code.currentLine

        delegate: Rectangle {
            id: line

            required property int index
            required property string code
            required property string styled
            required property string second
            required property int indent
            readonly property bool lit: index === root.code.currentLine

            width: list.width
            height: list.pitch * Math.max(1, words.lineCount)
            radius: Metrics.px(12)
            color: lit ? Colours.accentSoft : "transparent"

            Icon {
                x: list.fontSize * 0.25
                y: (list.pitch - height) / 2
                width: list.fontSize * 0.7
                visible: line.lit
                name: "play"
                colour: Colours.accent
            }
            Words {
                id: words

                x: list.fontSize * (1.1 + line.indent * (root.code.isWords ? 0.3 : 0.5))
                y: -list.fontSize * 0.1
                width: list.textRoom - x
                text: list.doubled ? `${line.styled}<br><font color="${Colours.muted}">${line.second}</font>` : line.styled
                textFormat: Text.StyledText
                wrapMode: Text.Wrap
                lineHeightMode: Text.FixedHeight
                lineHeight: list.pitch
                font.family: root.code.isWords ? Colours.textFamily : Colours.codeFamily
                font.pixelSize: list.fontSize
                Accessible.name: line.code
            }
        }
    }
    Words {
        id: foot

        objectName: "secondLanguage"
        x: list.fontSize * 1.1
        y: parent.height - height + Metrics.px(4)
        width: parent.width - x
        height: list.pitch
        visible: root.code.isDoubled && !list.doubled
        text: root.code.secondOfLit
        textFormat: Text.StyledText
        color: Colours.muted
        font.pixelSize: list.fontSize
        fontSizeMode: Text.HorizontalFit
        Accessible.ignored: true

        Rectangle {
            width: list.width - parent.x
            height: Metrics.stroke
            color: Colours.line
        }
    }
    ScrollKeys {
        view: list
        Accessible.name: qsTr("Code", "title")
    }
    Viewer {
        model: root.code
        active: root.visible
    }
}
