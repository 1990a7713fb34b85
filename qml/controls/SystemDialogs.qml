import QtQuick
import QtQuick.Dialogs
import HanoiLab
import HanoiLab.Models

FileQuestion {
    id: root

    onAsked: (saving, wantsFolder, suggestion) => {
        if (wantsFolder) {
            folders.open();
            return;
        }
        files.fileMode = saving ? FileDialog.SaveFile : FileDialog.OpenFile;
        if (saving)
            files.selectedFile = suggestion;
        files.open();
    }

    FolderBrowser {
        id: browser
    }
    FileDialog {
        id: files

        title: root.title
        currentFolder: browser.start
        nameFilters: [root.filter]
        onAccepted: root.chosen(selectedFile)
    }
    FolderDialog {
        id: folders

        title: root.title
        onAccepted: root.chosen(selectedFolder)
    }
}
