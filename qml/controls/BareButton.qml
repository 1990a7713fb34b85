import QtQuick
import QtQuick.Templates as T

// How every button takes input, with no look of its own.
T.Button {
    id: root

    // A click leaves the keys to the board.
    focusPolicy: Qt.TabFocus
    Accessible.onPressAction: if (enabled) clicked()
    Keys.onReturnPressed: root.clicked()
    Keys.onEnterPressed: root.clicked()
}
