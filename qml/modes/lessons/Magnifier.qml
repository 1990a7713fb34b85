import QtQuick
import HanoiLab

// Enlarges a pane that was made for a crowded desk, as far as a lesson's page leaves it room.
Item {
    id: root

    default property alias content: lens.data
    property real leastWidth

    Item {
        id: lens

        width: root.width / scale
        height: root.height / scale
        scale: Math.max(1, Math.min(1.5, root.width / root.leastWidth, root.height / Metrics.px(300)))
        transformOrigin: Item.TopLeft
    }
}
