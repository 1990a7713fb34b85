import QtQuick
import QtQuick.Templates as T

// Makes its Sheet only when it is first opened, which keeps the program's start quick.
Item {
    id: root

    property Component sourceComponent
    // In place of a component, a file that Qt need not read until then, and what to hand its Sheet.
    property url source
    property QtObject given
    property string givenAs
    property T.Popup sheet

    function open(): void {
        if (!sheet)
            sheet = (sourceComponent ? sourceComponent.createObject(root) : Qt.createComponent(source).createObject(root, { [givenAs]: given })) as T.Popup;
        sheet.open();
    }

    visible: false
}
