pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

Card {
    id: root

    required property CodeModel code
    required property Preferences preferences

    heading: qsTr("Code", "title")

    tools: CodeForms {
        preferences: root.preferences
    }

    Scroller {
        id: list

        // The type shrinks a little before it wraps or scrolls.
        readonly property int fontSize: Math.max(Metrics.px(20), Math.min(Metrics.body, parent.height / root.code.lineCount / 1.28, width / root.code.columns * 1.85))
        // A whole number of lines fills the pane, so that none is cut in half.
        readonly property int pitch: Math.floor(fontSize * 1.28)

        width: parent.width
        height: Math.floor(parent.height / pitch) * pitch
        snapMode: ListView.SnapToItem
        model: root.code.lines
        objectName: "codeList"
        followed: root.code.currentLine

        delegate: Rectangle {
            id: line

            required property int index
            required property string code
            required property int indent
            readonly property bool lit: index === root.code.currentLine

            width: list.width
            height: list.pitch * Math.max(1, words.lineCount)
            radius: Metrics.px(7)
            color: lit ? Colours.accentSoft : "transparent"

            Icon {
                x: Metrics.px(3)
                anchors.verticalCenter: parent.verticalCenter
                width: list.fontSize * 0.7
                visible: line.lit
                name: "play"
                colour: Colours.accent
            }
            Words {
                id: words

                x: list.fontSize * (1 + line.indent * 0.4)
                y: -list.fontSize * 0.1
                width: parent.width - x
                text: line.code
                wrapMode: Text.Wrap
                lineHeightMode: Text.FixedHeight
                lineHeight: list.pitch
                color: line.lit ? Colours.accent : Colours.ink
                font.family: root.code.isWords ? Colours.textFamily : Colours.codeFamily
                font.pixelSize: list.fontSize
            }
        }
    }
    ScrollKeys {
        view: list
        Accessible.name: root.heading
    }
    Viewer {
        model: root.code
        active: root.visible
    }
}
