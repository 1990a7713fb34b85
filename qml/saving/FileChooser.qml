pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab

// Asks for a file or a folder. Windows and macOS have dialogs of their own. Elsewhere Qt 6.4 may
// fall back on one that is only in English and replaces files without asking, so ours is used.
Item {
    id: root

    property string title
    property string filter
    readonly property bool hasSystemDialogs: /^(windows|osx|macos)$/.test(Qt.platform.os)

    signal chosen(url place)

    function chooseFile(): void {
        ask(false, false, "");
    }

    function chooseNewFile(suggestion: url): void {
        ask(true, false, suggestion);
    }

    function chooseFolder(): void {
        ask(false, true, "");
    }

    function ask(saving: bool, wantsFolder: bool, suggestion: url): void {
        if (hasSystemDialogs) {
            system.active = true;
            (system.item as SystemDialogs).ask(saving, wantsFolder, suggestion);
            return;
        }
        own.open();
        const sheet = own.sheet as BrowseSheet;
        sheet.saving = saving;
        sheet.wantsFolder = wantsFolder;
        sheet.begin(filter, suggestion);
    }

    Lazy {
        id: system

        active: false

        sourceComponent: SystemDialogs {
            title: root.title
            filter: root.filter
            onChosen: place => root.chosen(place)
        }
    }
    SheetLoader {
        id: own

        sourceComponent: BrowseSheet {
            heading: root.title
            onChosen: place => root.chosen(place)
        }
    }
}
