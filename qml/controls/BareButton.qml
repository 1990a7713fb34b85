import QtQuick
import QtQuick.Templates as T
import HanoiLab
import HanoiLab.Models

// How every button takes input, with no look of its own.
T.Button {
    id: root

    // A click leaves the keys to the board.
    focusPolicy: Input.TabFocus
    containmentMask: slack
    Accessible.onPressAction: if (enabled) clicked()
    Keys.onReturnPressed: root.clicked()
    Keys.onEnterPressed: root.clicked()

    Slack {
        id: slack

        held: root.pressed
    }
}
