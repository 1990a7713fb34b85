import QtQuick
import HanoiLab

// A pane whose caption is part of the lesson, and so is larger than a card's heading.
Card {
    id: root

    default property alias inner: room.data
    property string caption
    // The pane's own.
    property string field

    Accessible.name: caption

    content: [
        Words {
            id: label

            x: Metrics.px(44)
            y: -Metrics.px(6)
            width: parent.width - 2 * x
            height: text === "" ? 0 : implicitHeight
            text: root.caption
            font.pixelSize: Metrics.px(36)
            font.bold: true
            lineHeight: 0.88
            wrapMode: Text.Wrap
            horizontalAlignment: Text.AlignHCenter

            Spot {
                field: root.caption === "" ? "" : root.field + ".caption"
                words: root.caption
                bold: true
            }
        },
        Item {
            id: room

            anchors.fill: parent
            anchors.topMargin: Math.max(0, label.y + label.height)
        }
    ]
}
