import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// The dialogs are in AttemptDialogs, so this row may be closed or destroyed as soon as it is used.
RowLayout {
    id: root

    required property Workspace workspace
    readonly property SavedWork work: workspace.savedWork

    signal used

    function save(): void {
        used();
        work.savingAsked();
    }

    spacing: Metrics.gap

    Field {
        id: name

        objectName: "attemptName"
        Layout.fillWidth: true
        Layout.preferredWidth: Metrics.px(340)
        text: root.work.name
        maximumLength: root.work.longestName
        placeholderText: qsTr("Your name (optional)")
        Accessible.name: placeholderText
        onTextEdited: root.work.name = text
        onAccepted: {
            if (root.work.canSave)
                root.save();
        }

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
    PushButton {
        objectName: "saveAttempt"
        text: qsTr("Save my moves…")
        enabled: root.work.canSave
        onClicked: root.save()
    }
    PushButton {
        objectName: "openAttempt"
        text: qsTr("Open saved moves…")
        onClicked: {
            root.used();
            root.work.openingAsked();
        }
    }
}
