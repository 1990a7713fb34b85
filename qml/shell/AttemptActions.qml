import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// The file dialogs belong to the window, so this row may be closed or destroyed as soon as it is used.
RowLayout {
    id: root

    required property Workspace workspace
    readonly property AttemptFiles work: workspace.attemptFiles

    signal used

    spacing: Metrics.gap

    Field {
        id: name

        objectName: "attemptName"
        Layout.fillWidth: true
        Layout.preferredWidth: Metrics.px(Metrics.bilingual ? 520 : 340)
        text: root.work.name
        maximumLength: root.work.longestName
        placeholderText: qsTr("Your name (optional)")
        Accessible.name: placeholderText
        onTextEdited: root.work.name = text
        onAccepted: if (save.enabled) save.clicked()

        Words {
            x: name.leftPadding
            height: name.height
            visible: name.text === "" && name.preeditText === ""
            text: name.placeholderText
            color: Colours.muted
            font: name.font
            Accessible.ignored: true
        }
    }
    ActionButton {
        id: save

        actions: root.workspace.actions
        name: "saveAttempt"
        onClicked: root.used()
    }
    ActionButton {
        actions: root.workspace.actions
        name: "openAttempt"
        onClicked: root.used()
    }
}
