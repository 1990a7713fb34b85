pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

Sheet {
    id: root

    required property EditorModel editor

    component EndEditor: ColumnLayout {
        id: end

        required property int which
        required property string name
        required property string text
        required property Board board

        Layout.preferredWidth: 1
        spacing: Metrics.px(8)

        Card {
            Layout.fillWidth: true
            Layout.fillHeight: true
            heading: end.name

            BoardView {
                objectName: end.which === EditorModel.Start ? "editorStart" : "editorGoal"
                anchors.fill: parent
                board: end.board
                hasRoles: false
            }
        }
        Field {
            objectName: "position" + end.which
            Layout.fillWidth: true
            text: end.text
            Accessible.name: end.name
            onEditingFinished: if (text !== end.text) root.editor.setText(end.which, text)
        }
        RowLayout {
            Layout.fillHeight: false
            spacing: Metrics.px(8)

            PushButton {
                objectName: "random" + end.which
                text: qsTr("Random position")
                onClicked: root.editor.randomise(end.which)
            }
            Item {
                Layout.fillWidth: true
            }
            PushButton {
                objectName: "copy" + end.which
                text: qsTr("Copy")
                onClicked: root.editor.copy(end.which)
            }
            PushButton {
                objectName: "paste" + end.which
                text: qsTr("Paste")
                onClicked: root.editor.paste(end.which)
            }
        }
    }

    width: Math.min(Metrics.window.width - 2 * Metrics.pad, Metrics.px(1760))
    height: Metrics.px(920)
    heading: qsTr("Start and goal", "title")
    closeText: qsTr("Cancel")
    closePolicy: Sheet.CloseOnEscape
    onAboutToShow: editor.begin()

    actions: [
        PushButton {
            objectName: "apply"
            text: qsTr("Use these")
            highlighted: true
            enabled: root.editor.canApply
            // Taking the focus makes a field hand over what was typed in it.
            focusPolicy: Qt.StrongFocus
            onClicked: if (root.editor.apply()) root.close()
        },
        PushButton {
            text: qsTr("The usual ones")
            onClicked: root.editor.reset()
        }
    ]

    RowLayout {
        spacing: Metrics.pad

        EndEditor {
            which: EditorModel.Start
            name: qsTr("Start", "title")
            text: root.editor.startText
            board: root.editor.startBoard
        }
        EndEditor {
            which: EditorModel.Goal
            name: qsTr("Goal", "title")
            text: root.editor.goalText
            board: root.editor.goalBoard
        }
    }
    Words {
        objectName: "editorNote"
        Layout.fillWidth: true
        Layout.preferredHeight: Metrics.px(84)
        text: root.editor.objection !== "" ? root.editor.objection : root.editor.advice
        color: root.editor.objection !== "" ? Colours.warning : Colours.muted
        fontSizeMode: Text.Fit
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
    }
    Viewer {
        model: root.editor
        active: root.visible
    }
}
