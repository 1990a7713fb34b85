import QtQuick
import HanoiLab

// One of several buttons in a ButtonGroupRow, of which one is chosen.
PushButton {
    flat: true
    Accessible.role: Accessible.RadioButton
    Accessible.checkable: true
    Accessible.checked: highlighted
    Accessible.onToggleAction: clicked()
}
