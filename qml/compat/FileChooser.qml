import QtQuick
import HanoiLab

// Asks for a file or a folder. Windows and macOS have dialogs of their own. Elsewhere Qt 6.4 may
// fall back on one that is only in English and replaces files without asking, so ours is used.
Item {
    id: root

    property string title
    property string filter
    // Made at the first need, which keeps the program's start quick.
    property FileQuestion question
    readonly property bool hasSystemDialogs: /^(windows|cocoa)$/.test(Qt.platform.pluginName)

    signal chosen(url place)

    function chooseFile(): void {
        ask(false, false, "");
    }

    function chooseIn(folder: url, wantsFolder: bool): void {
        ask(false, wantsFolder, folder);
    }

    function chooseNewFile(suggestion: url): void {
        ask(true, false, suggestion);
    }

    function chooseFolder(): void {
        ask(false, true, "");
    }

    function ask(saving: bool, wantsFolder: bool, suggestion: url): void {
        if (!question) {
            let dialog = hasSystemDialogs ? Qt.createComponent(Qt.resolvedUrl("../controls/SystemDialogs.qml")) : null;
            // The system's needs a plugin, which may have left with a USB stick.
            if (!dialog || dialog.status !== Component.Ready)
                dialog = Qt.createComponent(Qt.resolvedUrl("../controls/OwnDialog.qml"));
            question = dialog.createObject(root) as FileQuestion;
            question.chosen.connect(chosen);
        }
        question.title = title;
        question.filter = filter;
        question.asked(saving, wantsFolder, suggestion);
    }
}
