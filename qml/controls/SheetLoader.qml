import QtQuick
import HanoiLab

// Makes its Sheet only when it is first opened, which keeps the program's start quick.
Loader {
    function open(): void {
        active = true;
        (item as Sheet).open();
    }

    active: false
    visible: false
}
