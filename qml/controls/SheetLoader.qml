import QtQuick
import HanoiLab

// Makes its Sheet only when it is first opened, which keeps the program's start quick.
Item {
    id: root

    property Component sourceComponent
    property Sheet sheet

    function open(): void {
        if (!sheet)
            sheet = sourceComponent.createObject(root) as Sheet;
        sheet.open();
    }

    visible: false
}
