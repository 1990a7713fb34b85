import QtQuick

// What the system's file dialogs and the window's own have in common.
Item {
    property string title
    property string filter

    signal asked(bool saving, bool wantsFolder, url suggestion)
    signal chosen(url place)
}
