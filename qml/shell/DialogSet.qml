import QtQuick

// What the window knows of Dialogs.qml. To name that type would make Qt read it at the start.
Item {
    enum Dialog { Gallery, Size, Files, Options, Shortcuts }

    signal asked(int dialog)
}
