import QtQuick

// Does a Loader's job. The Loader of Qt 6.4.2 cannot make a component that is bound to its file,
// and its Repeater leaves one with a dangling context until it is deleted.
Item {
    id: root

    property bool active: true
    property Component sourceComponent
    // In place of a component, a file that Qt need not read until it is wanted.
    property url source
    // If set, it is handed to the item as the property that `givenAs` names.
    property QtObject given
    property string givenAs
    property Item item
    readonly property Component wanted: !active ? null : sourceComponent ?? Qt.createComponent(source)
    property bool complete: false

    function remake(): void {
        const old = item;
        item = null;
        if (old) {
            old.visible = false;
            old.anchors.fill = undefined;
            old.parent = null;
            old.destroy();
        }
        if (wanted) {
            // To have its size from the first spares it a second layout.
            item = wanted.createObject(root, given ? { [givenAs]: given, width, height } : { width, height }) as Item;
            item.anchors.fill = root;
        }
    }

    visible: active
    onWantedChanged: if (complete) remake()
    Component.onCompleted: {
        complete = true;
        remake();
    }
}
