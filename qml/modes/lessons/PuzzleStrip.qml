pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

// The gallery in one row.
Row {
    id: root

    required property SetupModel setup

    signal picked(int index)

    spacing: Metrics.px(8)

    Repeater {
        id: cards

        model: root.setup.gallery

        PushButton {
            id: card

            required property int index
            required property string name
            required property Board picture

            objectName: "tryPuzzle" + index
            width: (root.width + root.spacing) / cards.count - root.spacing
            height: root.height
            spoken: name
            onClicked: root.picked(index)

            BoardView {
                x: Metrics.px(10)
                y: x
                width: card.width - 2 * x
                height: label.y - y - Metrics.px(4)
                board: card.picture
                picture: true
            }
            Words {
                id: label

                x: Metrics.px(4)
                y: parent.height - height - Metrics.px(4)
                width: parent.width - 2 * x
                height: Metrics.px(Metrics.bilingual ? 100 : 60)
                // Chinese would otherwise break in the middle of the bracket.
                text: Metrics.wide ? card.name : card.name.replace("（", "\n（")
                font.pixelSize: Metrics.small
                fontSizeMode: Text.Fit
                lineHeight: 0.8
                wrapMode: Text.Wrap
                horizontalAlignment: Text.AlignHCenter
            }
        }
    }
}
