pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Dialogs

Item {
    id: root

    property string title
    property string filter

    signal chosen(url place)

    function ask(saving: bool, wantsFolder: bool, suggestion: url): void {
        if (wantsFolder) {
            folders.open();
            return;
        }
        files.fileMode = saving ? FileDialog.SaveFile : FileDialog.OpenFile;
        if (saving)
            files.selectedFile = suggestion;
        files.open();
    }

    FileDialog {
        id: files

        title: root.title
        nameFilters: [root.filter]
        onAccepted: root.chosen(selectedFile)
    }
    FolderDialog {
        id: folders

        title: root.title
        onAccepted: root.chosen(selectedFolder)
    }
}
