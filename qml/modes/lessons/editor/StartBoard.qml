pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

// A page's board in the editor: its start is set by hand, and its puzzle and size beneath it.
Card {
    id: root

    required property PaneModel pane
    required property BoardSetup setup
    readonly property bool roomy: width > Metrics.px(640)
    // As a low, wide board has them in class, its words and buttons stand at the sides.
    readonly property int margin: width > 2.9 * height && width > Metrics.px(1300) ? Metrics.px(330) : 0

    component Advice: Words {
        width: Math.min(wholeAdvice.width, head.width)
        topPadding: Metrics.px(root.roomy ? 8 : 0)
        color: Colours.accent
        font.pixelSize: root.roomy ? Metrics.button : Metrics.small
        lineHeight: 0.86
        wrapMode: Text.Wrap

        Ruler {
            id: wholeAdvice
        }
    }

    bare: true
    Accessible.name: qsTr("Board")

    Flow {
        id: head

        x: Metrics.px(16)
        width: root.margin > 0 ? root.margin - x : parent.width - x - Metrics.touch

        Words {
            width: Math.min(wholeCaption.width, head.width)
            visible: text !== ""
            rightPadding: Metrics.px(26)
            text: root.pane.caption
            font.pixelSize: Metrics.px(36)
            font.bold: true
            lineHeight: 0.86
            wrapMode: Text.Wrap

            Ruler {
                id: wholeCaption
            }
            Spot {
                anchors.leftMargin: -Metrics.px(10)
                anchors.rightMargin: Metrics.px(14)
                field: root.pane.field + ".caption"
                words: root.pane.caption
                bold: true
                centred: false
            }
        }
        Advice {
            objectName: "startAdvice"
            rightPadding: Metrics.px(24)
            text: root.setup.advice
        }
        Advice {
            text: root.setup.moves
            color: Colours.muted
        }
    }
    BoardView {
        objectName: "startBoard"
        x: root.margin
        y: root.margin > 0 ? 0 : head.height + Metrics.px(4)
        width: parent.width - 2 * x
        height: (root.margin > 0 ? parent.height : buttons.y) - y
        board: root.setup.board
        hasRoles: false
    }
    Flow {
        id: buttons

        x: root.margin > 0 ? parent.width - width : (parent.width - width) / 2
        y: parent.height - height - Metrics.px(4)
        width: root.margin > 0 ? root.margin : puzzle.width + sizes.width + spacing
        spacing: Metrics.px(10)

        PushButton {
            id: puzzle

            objectName: "boardPuzzle"
            glyph: "down"
            glyphAfter: true
            text: root.roomy && root.margin === 0 ? spoken : root.width > Metrics.px(400) ? qsTr("Puzzle") : ""
            spoken: root.setup.puzzleName
            onClicked: Editing.boardTapped(root.setup)
        }
        SizeStepper {
            id: sizes

            name: "board"
            text: root.setup.size
            canShrink: root.setup.canShrink
            canGrow: root.setup.canGrow
            onStepped: by => root.setup.grow(by)
        }
    }
}
