pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

// The dialogs that belong to the window, and not to a page.
DialogSet {
    id: root

    required property Workspace workspace
    readonly property SetupModel setup: workspace.setup
    readonly property string attemptFilter: qsTr("Saved attempts") + " (*.hanoi)"

    onAsked: id => {
        switch (id) {
        case "menu": menu.open(); break;
        case "edit": editor.open(); break;
        case "size": sizePad.open(); break;
        case "recent": recent.open(); break;
        case "files": files.open(); break;
        case "saveAttempt": saver.chooseNewFile(workspace.attemptFiles.suggestedFile()); break;
        case "openAttempt": opener.chooseFile(); break;
        case "more": more.open(); break;
        case "shortcuts": shortcuts.open(); break;
        }
    }

    SheetLoader {
        id: menu

        sourceComponent: MenuSheet {
            workspace: root.workspace
        }
    }
    SheetLoader {
        id: editor

        sourceComponent: EditorSheet {
            editor: root.workspace.editor
        }
    }
    SheetLoader {
        id: sizePad

        sourceComponent: NumberPad {
            heading: root.setup.sizeName
            initial: root.setup.size
            presets: root.setup.sizePresets
            range: qsTr("From 0 to %1").arg(root.setup.largestSize)
            onEntered: typed => settle(root.setup.setSize(typed))
        }
    }
    SheetLoader {
        id: files

        sourceComponent: FilesSheet {
            workspace: root.workspace
        }
    }
    SheetLoader {
        id: more

        sourceComponent: MoreSheet {
            workspace: root.workspace
        }
    }
    SheetLoader {
        id: shortcuts

        sourceComponent: ShortcutsSheet {
            workspace: root.workspace
        }
    }
    SheetLoader {
        id: recent

        sourceComponent: RecentSheet {
            recent: root.workspace.recent
        }
    }
    FileChooser {
        id: saver

        title: qsTr("Save the attempt")
        filter: root.attemptFilter
        onChosen: place => root.workspace.attemptFiles.save(place)
    }
    FileChooser {
        id: opener

        title: qsTr("Open an attempt")
        filter: root.attemptFilter
        onChosen: place => root.workspace.openUrl(place)
    }
}
