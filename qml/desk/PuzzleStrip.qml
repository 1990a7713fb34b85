pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

// A picture of each puzzle.
Item {
    id: root

    required property SetupModel setup
    property int current: setup.puzzle
    readonly property int columns: Metrics.wide ? cards.count : Math.ceil(cards.count / 2)
    readonly property int cardHeight: Metrics.px(Metrics.bilingual ? 220 : 200)

    signal picked(int index)

    implicitHeight: grid.height

    Grid {
        id: grid

        columns: root.columns
        spacing: Metrics.px(12)

        Repeater {
            id: cards

            model: root.setup.gallery

            Choice {
                id: card

                required property int index
                required property string name
                required property Board picture

                objectName: "puzzle" + index
                width: Math.floor((root.width + grid.spacing) / Math.max(1, root.columns) - grid.spacing)
                height: root.cardHeight
                spoken: name
                chosen: index === root.current
                onClicked: root.picked(index)

                BoardView {
                    x: Metrics.px(12)
                    y: x
                    width: card.width - 2 * x
                    height: Metrics.px(Metrics.wide ? 104 : 126)
                    board: card.picture
                    picture: true
                }
                Bilingual {
                    x: Metrics.px(8)
                    y: Math.round((card.height + Metrics.px(Metrics.wide ? 114 : 136) - height) / 2)
                    room: card.width - 2 * x
                    text: card.name
                    colour: card.chosen ? Colours.accent : Colours.ink
                    font.pixelSize: Metrics.wide ? Metrics.small : Metrics.button
                    font.bold: true
                    secondSize: Metrics.px(20)
                }
            }
        }
    }
}
