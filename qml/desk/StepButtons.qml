import QtQuick
import HanoiLab
import HanoiLab.Models

// Back, play and next, as every replay has them.
Row {
    id: root

    required property Actions actions
    required property TransportModel transport

    visible: actions.named("goOn").offered
    spacing: Metrics.px(Metrics.wide ? 16 : 10)

    ActionButton {
        actions: root.actions
        name: "goBack"
    }
    PlayPauseButton {
        actions: root.actions
        transport: root.transport
    }
    NextButton {
        actions: root.actions
        name: "goOn"
    }
}
