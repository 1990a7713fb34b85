import QtQuick
import HanoiLab
import HanoiLab.Models

// The controls of a replay that has calls. A page may add buttons of its own.
ControlRow {
    id: root

    required property Mode mode
    required property TransportModel transport

    StepButtons {
        actions: root.mode.actions
        transport: root.transport
    }
    PushButton {
        objectName: "stride"
        text: root.transport.stride
        glyph: "down"
        glyphAfter: true
        onClicked: strides.open()
    }
    SpeedButton {
        preferences: root.mode.preferences
    }
    SheetLoader {
        id: strides

        source: Qt.resolvedUrl("StrideSheet.qml")
        given: root.mode.actions
        givenAs: "table"
    }
    SheetLoader {
        id: stages

        source: Qt.resolvedUrl("StagesSheet.qml")
        given: root.transport
        givenAs: "transport"
    }
    SheetLoader {
        id: pad

        source: Qt.resolvedUrl("GoToPad.qml")
        given: root.transport
        givenAs: "transport"
    }
    OnAction {
        action: root.mode.actions.named("stages")
        onTriggered: stages.open()
    }
    OnAction {
        action: root.mode.actions.named("goTo")
        onTriggered: pad.open()
    }
}
