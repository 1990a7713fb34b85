import QtQuick
import HanoiLab

// A pane whose caption is part of the lesson, and so is larger than a card's heading.
Card {
    id: root

    default property alias inner: room.data
    property string caption

    Accessible.name: caption

    content: [
        Words {
            id: label

            y: -Metrics.gap
            width: parent.width
            height: text === "" ? 0 : Metrics.large * 1.3
            text: root.caption
            font.pixelSize: Metrics.large
            font.bold: true
            fontSizeMode: Text.HorizontalFit
            horizontalAlignment: Text.AlignHCenter
        },
        Item {
            id: room

            anchors.fill: parent
            anchors.topMargin: Math.max(0, label.y + label.height)
        }
    ]
}
