pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Dialogs

// Asks for a file or a folder. Each dialog is made when it is first needed.
Item {
    id: root

    property string title
    property string filter
    property FileDialog fileDialog
    property FolderDialog folderDialog

    signal chosen(url place)

    function chooseFile(): void {
        if (!fileDialog)
            fileDialog = files.createObject(root) as FileDialog;
        fileDialog.open();
    }

    function chooseNewFile(suggestion: url): void {
        if (!fileDialog)
            fileDialog = files.createObject(root) as FileDialog;
        const address = String(suggestion);
        fileDialog.fileMode = FileDialog.SaveFile;
        fileDialog.currentFolder = address.slice(0, address.lastIndexOf("/"));
        fileDialog.selectedFile = suggestion;
        fileDialog.open();
    }

    function chooseFolder(): void {
        if (!folderDialog)
            folderDialog = folders.createObject(root) as FolderDialog;
        folderDialog.open();
    }

    Component {
        id: files

        FileDialog {
            title: root.title
            acceptLabel: fileMode === FileDialog.SaveFile ? qsTr("Save", "a file") : qsTr("Open", "a file")
            rejectLabel: qsTr("Cancel")
            nameFilters: [root.filter]
            onAccepted: root.chosen(selectedFile)
        }
    }
    Component {
        id: folders

        FolderDialog {
            title: root.title
            acceptLabel: qsTr("Open", "a file")
            rejectLabel: qsTr("Cancel")
            onAccepted: root.chosen(String(selectedFolder) === "" ? currentFolder : selectedFolder)
        }
    }
}
