import QtQuick

// Lies over a pane that is not a button, so that Tab reaches it and the arrows work inside it.
Item {
    id: root

    signal stepped(int by)
    signal chosen

    activeFocusOnTab: true
    Accessible.role: Accessible.Pane
    Keys.onLeftPressed: root.stepped(-1)
    Keys.onUpPressed: root.stepped(-1)
    Keys.onRightPressed: root.stepped(1)
    Keys.onDownPressed: root.stepped(1)
    Keys.onReturnPressed: root.chosen()
    Keys.onEnterPressed: root.chosen()
    Keys.onSpacePressed: root.chosen()
    Keys.onEscapePressed: root.focus = false
}
