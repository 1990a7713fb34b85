import QtQuick
import QtQuick.Dialogs
import HanoiLab
import HanoiLab.Models

FileQuestion {
    id: root

    onAsked: (saving, wantsFolder, suggestion) => {
        const start = browser.startFor(suggestion);
        if (wantsFolder) {
            folders.currentFolder = start;
            folders.open();
            return;
        }
        files.fileMode = saving ? FileDialog.SaveFile : FileDialog.OpenFile;
        files.currentFolder = start;
        if (saving)
            files.selectedFile = suggestion;
        files.open();
    }

    // Otherwise a remote may do nothing until the window is tapped.
    function takeKeysBack(): void {
        root.Window.window?.requestActivate();
    }

    FolderBrowser {
        id: browser
    }
    FileDialog {
        id: files

        title: root.title
        nameFilters: [root.filter]
        onAccepted: root.chosen(selectedFile)
        onVisibleChanged: if (!visible) root.takeKeysBack()
    }
    FolderDialog {
        id: folders

        title: root.title
        onAccepted: root.chosen(selectedFolder)
        onVisibleChanged: if (!visible) root.takeKeysBack()
    }
}
