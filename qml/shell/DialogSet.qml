import QtQuick

// What the window knows of Dialogs.qml. A dialog has the id of the action that opens it.
Item {
    signal asked(string id)
}
