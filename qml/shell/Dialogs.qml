pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

// The dialogs that belong to the window, and not to a page.
DialogSet {
    id: root

    required property Workspace workspace
    readonly property SetupModel setup: workspace.setup

    onAsked: dialog => {
        switch (dialog) {
        case DialogSet.Gallery: gallery.open(); break;
        case DialogSet.Size: sizePad.open(); break;
        case DialogSet.Files: files.open(); break;
        case DialogSet.Options: options.open(); break;
        case DialogSet.Shortcuts: shortcuts.open(); break;
        }
    }

    SheetLoader {
        id: gallery

        sourceComponent: GallerySheet {
            setup: root.setup
            onEditingAsked: editor.open()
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
        id: options

        sourceComponent: OptionsSheet {
            choices: root.workspace.preferences
            onShortcutsAsked: shortcuts.open()
        }
    }
    SheetLoader {
        id: shortcuts

        sourceComponent: ShortcutsSheet {}
    }
}
