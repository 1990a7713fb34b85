import QtQuick
import HanoiLab
import HanoiLab.Models

// The whole run, under a tree that shows only part of it. That part is shaded.
TransportTimeline {
    id: root

    required property TreeModel tree
    readonly property TreeTimeline part: tree.timeline

    transport: part.run
    horizontalPadding: Metrics.px(24)
    beads: []
    marks: part.showsStages ? transport.stages : null

    Rectangle {
        z: -1
        visible: root.part.share > 0
        x: root.leftPadding + root.part.shareBefore * root.availableWidth
        y: root.line - height / 2
        width: root.part.share * root.availableWidth
        height: Metrics.px(26)
        radius: Metrics.px(6)
        color: Colours.accentSoft
        border.color: Colours.accent
    }
}
