import QtQuick
import HanoiLab
import HanoiLab.Models

// What a card and a button are made of: no outline, but a shade along the lower edge.
Rectangle {
    id: root

    property bool shaded: true

    radius: Metrics.cardRadius
    color: Colours.card
    border.color: Colours.outline
    border.width: border.color.a > 0 ? Metrics.stroke : 0

    Rectangle {
        z: -1
        visible: root.shaded
        y: root.height - height + Metrics.px(3)
        width: root.width
        height: Math.min(root.height, 2 * root.radius)
        radius: visible ? root.radius : 0
        color: Colours.line
    }
}
