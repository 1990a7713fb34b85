import QtQuick

// Does a Loader's job. The Loader of Qt 6.4.2 cannot make a component that is bound to its file.
Item {
    id: root

    property bool active: true
    property Component sourceComponent
    property Item item

    visible: active

    Repeater {
        model: root.active ? 1 : 0
        delegate: root.sourceComponent
        onItemAdded: (index, made) => {
            made.anchors.fill = root;
            root.item = made;
        }
    }
}
