import QtQuick
import HanoiLab
import HanoiLab.Models

// One kind of step, backwards and forwards.
Row {
    id: root

    required property Actions actions
    // Its two rows are named by this and "Back" or "On".
    required property string name

    visible: actions.named(name + "On").offered
    spacing: Metrics.px(8)

    ActionButton {
        actions: root.actions
        name: root.name + "Back"
    }
    ActionButton {
        actions: root.actions
        glyphAfter: true
        name: root.name + "On"
    }
}
