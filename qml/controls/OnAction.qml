import QtQuick
import HanoiLab.Models

// Answers an action that only QML can carry out, such as one that opens a dialog.
QtObject {
    id: root

    required property UserAction action
    readonly property Connections listener: Connections {
        function onTriggered(): void {
            root.triggered();
        }

        target: root.action
    }

    signal triggered
}
