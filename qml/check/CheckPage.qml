pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

Page {
    id: root

    required property Workspace workspace
    readonly property CheckModel check: workspace.check

    function pageKey(event: KeyPress): bool {
        const control = event.modifiers & Qt.ControlModifier;
        if (control && event.key === Qt.Key_V)
            check.paste();
        else if (control && event.key === Qt.Key_O)
            event.modifiers & Qt.ShiftModifier ? folders.chooseFolder() : files.chooseFile();
        else if (event.key === Qt.Key_Escape && check.percent >= 0)
            check.cancel();
        else if (event.key === Qt.Key_Escape && check.view === CheckModel.List && (check.hasClass || !workspace.presenting))
            check.goBack();
        else
            return false;
        return true;
    }

    onKeyPressed: event => {
        event.accepted = pageKey(event);
        if (!event.accepted)
            (views.item as Page).keyPressed(event);
    }

    // Dragged text. Files go on to the window.
    DropArea {
        anchors.fill: parent
        onEntered: drag => drag.accepted = drag.hasText && !drag.hasUrls
        onDropped: drop => root.check.checkText("", drop.text)
    }
    Lazy {
        id: views

        anchors.fill: parent
        sourceComponent: root.check.view === CheckModel.List ? list : root.check.view === CheckModel.Class ? table : entry
    }
    CheckProgress {
        anchors.centerIn: parent
        visible: root.check.takesLong
        percent: root.check.percent
        onCancelled: root.check.cancel()
    }

    Component {
        id: entry

        CheckEntry {
            check: root.check
            onFileAsked: files.chooseFile()
            onFolderAsked: folders.chooseFolder()
            onSetupAsked: setup.open()
        }
    }
    Component {
        id: list

        CheckedListView {
            check: root.check
            preferences: root.workspace.preferences
            onSetupAsked: setup.open()
        }
    }
    Component {
        id: table

        ClassView {
            check: root.check
            onSetupAsked: setup.open()
        }
    }
    SheetLoader {
        id: setup

        sourceComponent: CheckSetupSheet {
            setup: root.check.setup
        }
    }
    FileChooser {
        id: files

        title: qsTr("Open a move list")
        filter: qsTr("All files") + " (*)"
        onChosen: place => root.check.open(place)
    }
    FileChooser {
        id: folders

        title: qsTr("Choose the class's folder")
        onChosen: place => root.check.open(place)
    }
}
