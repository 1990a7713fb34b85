import QtQuick
import HanoiLab

// What fills the window above the navigation bar. It hears the keys that no control wanted.
Item {
    signal keyPressed(KeyPress event)

    // A presenter's remote sends any of these.
    function goesOn(event: KeyPress): bool {
        return event.key === Qt.Key_Right || event.key === Qt.Key_Down || event.key === Qt.Key_PageDown;
    }

    function goesBack(event: KeyPress): bool {
        return event.key === Qt.Key_Left || event.key === Qt.Key_Up || event.key === Qt.Key_PageUp || event.key === Qt.Key_Backspace;
    }
}
