import QtQuick
import HanoiLab
import HanoiLab.Models

// One kind of step, backwards and forwards.
ButtonGroupRow {
    id: root

    required property Actions actions
    // Its two rows are named by this and "Back" or "On".
    required property string name

    visible: actions.named(name + "On").offered

    ActionButton {
        actions: root.actions
        flat: true
        name: root.name + "Back"
    }
    Rectangle {
        y: Metrics.gap
        width: Metrics.stroke
        height: Metrics.touch - 2 * y
        color: Colours.line
    }
    ActionButton {
        actions: root.actions
        flat: true
        glyphAfter: true
        leftPadding: Metrics.px(Metrics.wide ? 14 : 9)
        rightPadding: Metrics.px(Metrics.wide ? 6 : 1)
        name: root.name + "On"
    }
}
